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
# # Exercises 5. k-means
#
# These go with [lecture 5](../lectures/05_kmeans.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import numpy as np

import course_lib as cl

# %% [markdown]
# ## 1. Run k-means by hand
#
# Measure, assign, move, and decide when to stop. Centres may be typed as fractions, such as `11/3`. Level 3 has three clusters.

# %%
cl.practice("kmeans", seed=1, level=1)

# %% [markdown]
# ## 2. Predict
#
# Objects lie on a line at 1, 2, 4, 7 and 10, and the centres start at 1 and 4. Where is the second centre after its first move?

# %% tags=["new_center"]
position = 7  # SOLUTION
cl.check("new_center", position)

# %%
cl.hint("new_center")


# %% [markdown] tags=["answer"]
# It gets 4, 7 and 10, whose mean is 7.

# %% [markdown]
# ## 3. Write the function
#
# `point` is one row, and `centers` has a row for each centre. Return the number of the nearest centre, counting from 0.

# %% tags=["nearest_center"]
def nearest_center(point, centers):
    # BEGIN SOLUTION
    return ((centers - point) ** 2).sum(axis=1).argmin()
    # END SOLUTION


cl.check("nearest_center", nearest_center)

# %%
cl.hint("nearest_center")


# %% [markdown]
# ## 4. Find the bug
#
# This should be the score that k-means minimises.

# %% tags=["sum_of_squares"]
def sum_of_squares(X, labels):
    total = 0
    for cluster in set(labels):
        members = X[labels == cluster]
        gaps = np.linalg.norm(members - members.mean(axis=0), axis=1)
        total += (gaps**2).sum()  # BUG: total += gaps.sum()
    return total


cl.check("sum_of_squares", sum_of_squares)

# %%
cl.hint("sum_of_squares")

# %% [markdown]
# ## 5. Build a counterexample
#
# “When the clusters are obvious, k-means finds them.” Objects lie on a line at 0, 1, 10, 11, 20 and 21. Give three starting centres, as a list of numbers, from which it does not.

# %% tags=["bad_start"]
start = [0, 1, 15]  # SOLUTION
cl.check("bad_start", start)

# %%
cl.hint("bad_start")

# %% [markdown]
# ## 6. Interpret
#
# Two runs on five objects give the labels `[0, 0, 1, 2, 1]` and `[2, 2, 0, 1, 0]`. What do you conclude?
#
# - **a.** They found the same clustering.
# - **b.** They disagree about every object.
# - **c.** One must have the smaller sum of squares.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["same_answer"]
choice = "a"  # SOLUTION
cl.check("same_answer", choice)

# %%
cl.hint("same_answer")
