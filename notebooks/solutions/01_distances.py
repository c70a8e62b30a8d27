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
# # Exercises 1. Distances
#
# These go with [lecture 1](../lectures/01_distances.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import numpy as np

import course_lib as cl

# %% [markdown]
# ## 1. Work it out
#
# Without running anything: what is the Euclidean distance between (1, 5, 2) and (3, 2, 8)?

# %% tags=["distance"]
distance = 7  # SOLUTION
cl.check("distance", distance)

# %%
cl.hint("distance")


# %% [markdown] tags=["answer"]
# The differences are 2, 3 and 6, and 4 + 9 + 36 = 49.

# %% [markdown]
# ## 2. Write the function
#
# `a` and `b` are NumPy arrays of equal length. Return their Manhattan distance.

# %% tags=["manhattan"]
def manhattan(a, b):
    # BEGIN SOLUTION
    return np.abs(a - b).sum()
    # END SOLUTION


cl.check("manhattan", manhattan)

# %%
cl.hint("manhattan")


# %% [markdown]
# ## 3. Find the bug
#
# This should give every feature mean 0 and standard deviation 1. Its author tested it on one feature, and it worked.

# %% tags=["standardize"]
def standardize(X):
    centred = X - X.mean(axis=0)
    return centred / X.std(axis=0)  # BUG: return centred / X.std()


cl.check("standardize", standardize)

# %%
cl.hint("standardize")

# %% [markdown]
# ## 4. Build a counterexample
#
# “The nearest object is the nearest, whatever the metric.” Refute it: give three points A, B and C, as `[[x, y], [x, y], [x, y]]`, so that Euclidean and Manhattan distance disagree about which is nearer to A.

# %% tags=["metrics_disagree"]
points = [[0, 0], [3, 3], [5, 0]]  # SOLUTION
cl.check("metrics_disagree", points)

# %%
cl.hint("metrics_disagree")

# %% [markdown]
# ## 5. Interpret
#
# A bank clusters its customers on age (18 to 90 years) and monthly income (20,000 to 300,000 lira), with raw Euclidean distance. What will the clusters follow?
#
# - **a.** Age, because it comes first.
# - **b.** Income, almost alone.
# - **c.** Both about equally.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["which_feature"]
choice = "b"  # SOLUTION
cl.check("which_feature", choice)

# %%
cl.hint("which_feature")
