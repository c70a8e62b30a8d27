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
# # Exercises 8. Methods compared
#
# These go with [lecture 8](../lectures/08_methods_compared.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import numpy as np

import course_lib as cl

# %% [markdown]
# ## 1. Count
#
# In how many ways can five objects be split into two clusters, neither of them empty?

# %% tags=["groupings"]
count = 15  # SOLUTION
cl.check("groupings", count)

# %%
cl.hint("groupings")


# %% [markdown]
# ## 2. Find the bug
#
# This should say by how many per cent a sum of squares lies above the best one. It flatters bad results: nothing ever scores above 100.

# %% tags=["gap"]
def gap(found, best):
    return 100 * (found - best) / best  # BUG: return 100 * (found - best) / found


cl.check("gap", gap)

# %%
cl.hint("gap")


# %% [markdown]
# ## 3. Write the function
#
# With one feature, the optimum is easy. `xs` is an array of numbers in any order. Return the smallest sum of squares for two clusters, without trying every grouping.

# %% tags=["best_split"]
def best_split(xs):
    # BEGIN SOLUTION
    xs = np.sort(xs)
    parts = [(xs[:cut], xs[cut:]) for cut in range(1, len(xs))]
    return min(len(a) * a.var() + len(b) * b.var() for a, b in parts)
    # END SOLUTION


cl.check("best_split", best_split)

# %%
cl.hint("best_split")

# %% [markdown]
# ## 4. Build a counterexample
#
# “Ward's method always makes the cheapest merge, so its two clusters are the best two.” Refute it with up to eight points on a line, as a list of numbers.

# %% tags=["ward_misses"]
points = [0, 10, 19, 29]  # SOLUTION
cl.check("ward_misses", points)

# %%
cl.hint("ward_misses")

# %% [markdown] tags=["answer"]
# Ward begins with 10 and 19, which the optimum keeps apart.

# %% [markdown]
# ## 5. Interpret
#
# A paper runs its new method once, for a minute, and k-means once, for a millisecond. The new method's sum of squares is 3% lower. What follows?
#
# - **a.** The new method is better.
# - **b.** The new method found the optimum.
# - **c.** Little, until k-means has had a minute of restarts, over several seeds.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["fair_comparison"]
choice = "c"  # SOLUTION
cl.check("fair_comparison", choice)

# %%
cl.hint("fair_comparison")
