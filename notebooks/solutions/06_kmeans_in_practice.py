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
# # Exercises 6. k-means in practice
#
# These go with [lecture 6](../lectures/06_kmeans_in_practice.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import numpy as np

import course_lib as cl

# %% [markdown]
# ## 1. Work it out
#
# On some data, one run of k-means gets stuck 40% of the time. You keep the best of three runs. What is the chance, in per cent, that you are still stuck?

# %% tags=["all_stuck"]
per_cent = 6.4  # SOLUTION
cl.check("all_stuck", per_cent)

# %%
cl.hint("all_stuck")


# %% [markdown]
# ## 2. Find the bug
#
# Given the sums of squares of several runs, this should return the number of the best run.

# %% tags=["best_run"]
def best_run(sums):
    best, lowest = None, np.inf
    for number, sse in enumerate(sums):
        if sse < lowest:
            best, lowest = number, sse  # BUG: best = number
    return best


cl.check("best_run", best_run)

# %%
cl.hint("best_run")


# %% [markdown]
# ## 3. Write the function
#
# Return the silhouette of object `i`. `X` has a row for each object, and `labels` is an array. The cluster of `i` has other members.

# %% tags=["silhouette"]
def silhouette(X, labels, i):
    d = np.linalg.norm(X - X[i], axis=1)  # from object i to every object
    # BEGIN SOLUTION
    own = labels == labels[i]
    a = d[own].sum() / (own.sum() - 1)
    b = min(d[labels == other].mean() for other in set(labels[~own]))
    return (b - a) / max(a, b)
    # END SOLUTION


cl.check("silhouette", silhouette)

# %%
cl.hint("silhouette")

# %% [markdown]
# ## 4. Build a counterexample
#
# “One stray object cannot spoil the *best* clustering.” Two groups lie on a line at 0, 1, 2 and at 8, 9, 10. Add one object at `x`, to their right, so that the best two clusters put both groups together. Find the smallest whole number that does it.

# %% tags=["outlier"]
x = 21  # SOLUTION
cl.check("outlier", x)

# %%
cl.hint("outlier")

# %% [markdown] tags=["answer"]
# With x alone, the other six cost 100. With x beside 8, 9 and 10, the cost is 4 + ¾(x − 9)²: 94.75 at x = 20, and 112 at x = 21.

# %% [markdown]
# ## 5. Interpret
#
# You cluster 200 objects with two features. For k from 2 to 8 your mean silhouettes are 0.37, 0.39, 0.41, 0.40, 0.39, 0.40 and 0.38, and the sum of squares falls smoothly. What do you report?
#
# - **a.** There are four clusters.
# - **b.** There are at least eight clusters.
# - **c.** These figures show no clusters; noise would score about the same.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["no_structure"]
choice = "c"  # SOLUTION
cl.check("no_structure", choice)

# %%
cl.hint("no_structure")
