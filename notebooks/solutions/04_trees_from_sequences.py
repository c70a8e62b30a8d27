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
# # Exercises 4. Trees from sequences
#
# These go with [lecture 4](../lectures/04_trees_from_sequences.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import math

import course_lib as cl


# %% [markdown]
# ## 1. Write the function
#
# `a` and `b` are aligned strings of A, C, G, T and `-`. Return the share of sites that differ, leaving out every site where either has a gap.

# %% tags=["p_distance"]
def p_distance(a, b):
    # BEGIN SOLUTION
    sites = [(x, y) for x, y in zip(a, b, strict=True) if "-" not in (x, y)]
    return sum(x != y for x, y in sites) / len(sites)
    # END SOLUTION


cl.check("p_distance", p_distance)

# %%
cl.hint("p_distance")


# %% [markdown]
# ## 2. Find the bug
#
# The correction adds the changes that later changes hid, so it can only make a distance larger. This one makes it smaller.

# %% tags=["jukes_cantor"]
def jukes_cantor(p):
    return -3 / 4 * math.log(1 - 4 * p / 3)  # BUG: return -3 / 4 * math.log10(1 - 4 * p / 3)


cl.check("jukes_cantor", jukes_cantor)

# %%
cl.hint("jukes_cantor")

# %% [markdown]
# ## 3. Work it out
#
# Three species meet at one fork. A–B is 5, A–C is 9 and B–C is 10. How long is A's branch?

# %% tags=["branch_length"]
length = 2  # SOLUTION
cl.check("branch_length", length)

# %%
cl.hint("branch_length")


# %% [markdown] tags=["answer"]
# (5 + 9 − 10) / 2 = 2. The branches of B and C are 3 and 7.

# %% [markdown]
# ## 4. Write the function
#
# `d` is a square NumPy table. Return neighbour joining's Q for rows `i` and `j`.

# %% tags=["q_entry"]
def q_entry(d, i, j):
    # BEGIN SOLUTION
    return (len(d) - 2) * d[i, j] - d[i].sum() - d[j].sum()
    # END SOLUTION


cl.check("q_entry", q_entry)

# %%
cl.hint("q_entry")

# %% [markdown]
# ## 5. Build a counterexample
#
# In the true tree A and B are neighbours, and so are C and D. Choose the lengths `[A, B, C, D, middle]` of its five branches, the last being the inner one, so that UPGMA, given the exact path lengths, begins with a wrong pair.

# %% tags=["mislead_upgma"]
branches = [1, 5, 1, 5, 1]  # SOLUTION
cl.check("mislead_upgma", branches)

# %%
cl.hint("mislead_upgma")

# %% [markdown] tags=["answer"]
# A–C is 3 and A–B is 6: the two slow lineages look like relatives.

# %% [markdown]
# ## 6. Interpret
#
# A–B is 2, A–C is 3 and B–C is 7. Neighbour joining gives A a branch of −1. What does that tell you?
#
# - **a.** A has evolved backwards.
# - **b.** No tree with real branches fits these distances exactly.
# - **c.** The program has a rounding error.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["negative_branch"]
choice = "b"  # SOLUTION
cl.check("negative_branch", choice)

# %%
cl.hint("negative_branch")
