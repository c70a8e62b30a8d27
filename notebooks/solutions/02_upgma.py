# ---
# jupyter:
#   jupytext:
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Exercises 2. UPGMA
#
# These go with [lecture 2](../lectures/02_upgma.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import numpy as np

import course_lib as cl

# %% [markdown]
# ## 1. Build a tree by hand
#
# Have paper ready. The widget checks each step, and tells you what kind of mistake you made. You may type `3.75`, `3,75` or `15/4`. Your progress is kept even if the kernel restarts. For larger tables, set `level` to 2 or 3.

# %%
cl.practice("upgma", seed=1, level=1)

# %% [markdown]
# ## 2. Now with a tie, and by WPGMA
#
# Mind the other formula. At the tie, either branch is right, and the widget follows yours.

# %%
cl.practice("wpgma", seed=1, level=2, ties=True)

# %% [markdown]
# ## 3. Predict
#
# The cluster ABC merges with the single object D. ABC is 10 from E, and D is 18 from E. Under UPGMA, how far is ABCD from E?

# %% tags=["next_distance"]
distance = 12  # SOLUTION
cl.check("next_distance", distance)

# %%
cl.hint("next_distance")


# %% [markdown] tags=["answer"]
# (3 × 10 + 1 × 18) / 4 = 12.

# %% [markdown]
# ## 4. Write the function
#
# Return UPGMA's distance from the merger of u and v to another cluster, which is `to_u` from u and `to_v` from v.

# %% tags=["upgma_update"]
def upgma_update(to_u, to_v, size_u, size_v):
    # BEGIN SOLUTION
    return (size_u * to_u + size_v * to_v) / (size_u + size_v)
    # END SOLUTION


cl.check("upgma_update", upgma_update)

# %%
cl.hint("upgma_update")


# %% [markdown]
# ## 5. Find the bug
#
# This should return the row and column of the nearest two objects. It is right on both tables of the lecture.

# %% tags=["nearest_pair"]
def nearest_pair(table):
    best, pair = np.inf, None
    for i, row in enumerate(table):
        for j, distance in enumerate(row):
            if i != j and distance < best:  # BUG: if 0 < distance < best:
                best, pair = distance, (i, j)
    return pair


cl.check("nearest_pair", nearest_pair)

# %%
cl.hint("nearest_pair")

# %% [markdown]
# ## 6. Build a counterexample
#
# “UPGMA and WPGMA differ only in the heights of their bars.” Refute it: give a square table, as a list of rows, on which they make different *clusters*. You will need five objects. Try your ideas in `cl.tree_playground(table, "average", "weighted")`.

# %% tags=["different_trees"]
table = [[0, 1, 2, 6, 20], [1, 0, 2, 6, 20], [2, 2, 0, 18, 20], [6, 6, 18, 0, 11], [20, 20, 20, 11, 0]]  # SOLUTION
cl.check("different_trees", table)

# %%
cl.hint("different_trees")

# %% [markdown] tags=["answer"]
# ABC is 10 from D by UPGMA and 12 by WPGMA. D–E is 11, so UPGMA gives D to ABC, and WPGMA gives it to E.

# %% [markdown]
# ## 7. Interpret
#
# You and a friend build UPGMA trees of one table, and neither of you makes a mistake. Your first merge is A–B, and hers is A–C. Why?
#
# - **a.** One of you has really used WPGMA.
# - **b.** One of you drew the bars at d/2.
# - **c.** A–B and A–C are equal.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["why_differ"]
choice = "c"  # SOLUTION
cl.check("why_differ", choice)

# %%
cl.hint("why_differ")
