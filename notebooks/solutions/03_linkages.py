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
# # Exercises 3. Linkages
#
# These go with [lecture 3](../lectures/03_linkages.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import course_lib as cl

# %% [markdown]
# ## 1. Single linkage by hand
#
# The loop is the one you know. Only the new distances differ.

# %%
cl.practice("single", seed=1, level=2)

# %% [markdown]
# ## 2. Complete linkage by hand
#
# Careful: the update takes a maximum, but which entry merges?

# %%
cl.practice("complete", seed=1, level=2)

# %% [markdown]
# ## 3. Predict
#
# Five points lie on a line at 0, 1, 4, 9 and 11. At what distance is the last merge of complete linkage?

# %% tags=["last_merge"]
distance = 11  # SOLUTION
cl.check("last_merge", distance)

# %%
cl.hint("last_merge")


# %% [markdown] tags=["answer"]
# The last merge of complete linkage is always at the largest distance in the table.

# %% [markdown]
# ## 4. Write the function
#
# `u` and `v` are arrays with a row for each point. Return the rise in the sum of squares, Δ, if the two clusters merge.

# %% tags=["ward_rise"]
def ward_rise(u, v):
    # BEGIN SOLUTION
    gap = u.mean(axis=0) - v.mean(axis=0)
    return len(u) * len(v) / (len(u) + len(v)) * (gap**2).sum()
    # END SOLUTION


cl.check("ward_rise", ward_rise)

# %%
cl.hint("ward_rise")

# %% [markdown]
# ## 5. Build a counterexample
#
# “Each merge is at least as high as the one before.” Refute it for centroid linkage with points of your own, as `[[x, y], …]`.

# %% tags=["inversion"]
points = [[0, 0], [8, 0], [4, 7]]  # SOLUTION
cl.check("inversion", points)

# %%
cl.hint("inversion")

# %% [markdown]
# ## 6. Interpret
#
# The merges of eight objects are at 2, 3, 3, 4, 5, 19 and 21. How many clusters does the tree suggest?
#
# - **a.** Two.
# - **b.** Three.
# - **c.** Four.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["natural_cut"]
choice = "b"  # SOLUTION
cl.check("natural_cut", choice)

# %%
cl.hint("natural_cut")

# %% [markdown] tags=["answer"]
# The long stretch is from 5 to 19. Two merges lie above it, and undoing them leaves three clusters.
