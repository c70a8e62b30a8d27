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
# # Exercises 7. Simulated annealing
#
# These go with [lecture 7](../lectures/07_annealing.ipynb). Run all the cells once, then replace each `...` and run that cell again. Hints unfold one at a time. When you are done or truly stuck, `cl.solution("name")` shows ours, for the name in the check.

# %%
import math

import course_lib as cl

# %% [markdown]
# ## 1. Decide three trials by hand
#
# Find Δ, the probability and the verdict. At level 1 both energies are given; at levels 2 and 3 you work out the new one yourself.

# %%
cl.practice("annealing", seed=1, level=1)

# %% [markdown]
# ## 2. Predict
#
# A run starts at temperature 100, halves it after each round, and stops once it is below 1. How many rounds does it make?

# %% tags=["temperatures"]
rounds = 7  # SOLUTION
cl.check("temperatures", rounds)

# %%
cl.hint("temperatures")


# %% [markdown]
# ## 3. Write the function
#
# Return `True` if a change of `delta` is accepted at temperature `t`, given the number `drawn`.

# %% tags=["accept"]
def accept(delta, t, drawn):
    # BEGIN SOLUTION
    return delta <= 0 or drawn < math.exp(-delta / t)
    # END SOLUTION


cl.check("accept", accept)

# %%
cl.hint("accept")


# %% [markdown]
# ## 4. Find the bug
#
# Given the first energy and the Δ of each accepted swap, this should return the energy that annealing reports.

# %% tags=["best_energy"]
def reported_energy(energy, deltas):
    history = [energy]
    for delta in deltas:
        history.append(history[-1] + delta)
    return min(history)  # BUG: return history[-1]


cl.check("best_energy", reported_energy)

# %%
cl.hint("best_energy")

# %% [markdown]
# ## 5. Design
#
# Find a temperature at which a climb of 1 passes more than 70% of the time, and a climb of 10 less than 5% of the time.

# %% tags=["choose_temperature"]
t = 3  # SOLUTION
cl.check("choose_temperature", t)

# %%
cl.hint("choose_temperature")

# %% [markdown]
# ## 6. Interpret
#
# At the very end of a run, half of the uphill moves are still being accepted, and the current energy is far above the best. What should you change?
#
# - **a.** The start was too cold: raise it.
# - **b.** The end is too hot: go on cooling.
# - **c.** Nothing but the number of trials.
#
# Answer `"a"`, `"b"` or `"c"`.

# %% tags=["never_settles"]
choice = "b"  # SOLUTION
cl.check("never_settles", choice)

# %%
cl.hint("never_settles")
