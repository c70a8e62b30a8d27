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
# # Homework: Simulated annealing
#
# Type your student ID in the cell above and run it: your numbers depend on it. Then work down the notebook, running each cell. A check cell stops with a one-line message until its task is right.
#
# Write hand answers between the triple quotes, to two decimal places. `3.75`, `3,75` and `15/4` all count. Each step earns credit, and a slip is not punished again in the steps that follow from it. In functions, do not round.
#
# Before you hand in this file, save it and run `course homework check` on it in a terminal.

# %%
import course_lib as cl

hw = cl.new_homework("Simulated annealing")

# %%
import math

# %% [markdown]
# ## 1. Three trials (5 points)
#
# These are separate trials, and the energy is the sum of squares. For each give Δ, the probability of accepting, and the verdict.

# %%
hw.hand("given_energies", "annealing", level=1, points=5)

# %% [markdown]
# ## 2. Three more (7 points)
#
# This time, work out the energy after each swap yourself.

# %%
hw.hand("own_energies", "annealing", level=2, points=7)


# %% [markdown]
# ## 3. A schedule (2 points)
#
# Return the list of temperatures that begins at `start`, is multiplied by `cooling` each time, and includes none below `final`.

# %%
def temperatures(start, final, cooling):
    # BEGIN SOLUTION
    result = []
    while start >= final:
        result.append(start)
        start *= cooling
    return result
    # END SOLUTION


# %%
hw.code(temperatures, points=2,
        cases=[(1, 1, 0.5), (8, 3, 0.5), (8, 1, 0.5), (10, 6, 0.9)],
        hidden=[(100, 0.2, 0.3), (5, 4, 0.95)],
        slips={"The starting temperature is missing.": lambda *schedule: temperatures(*schedule)[1:]})


# %% [markdown]
# ## 4. A short run (3 points)
#
# At one temperature `t`, the search starts at `energy` and is offered the changes in `deltas`, one by one, with the numbers in `draws`. Return the last energy and the best one, in that order.

# %%
def short_run(energy, t, deltas, draws):
    # BEGIN SOLUTION
    best = energy
    for delta, drawn in zip(deltas, draws, strict=True):
        if delta <= 0 or drawn < math.exp(-delta / t):
            energy += delta
            best = min(best, energy)
    return energy, best
    # END SOLUTION


# %%
hw.code(short_run, points=3,
        cases=[(5, 1, [-2], [0.9]), (5, 1, [1], [0.2]), (5, 1, [1], [0.5]), (9, 2, [-4, 3, 6, -1], [0.7, 0.1, 0.3, 0.5])],
        hidden=[(20, 4, [2, -7, 1, 9, -3], [0.55, 0.99, 0.8, 0.05, 0.2]), (3, 0.5, [], [])],
        slips={"Every uphill move is rejected.":
               lambda e, t, deltas, draws: [e + sum(d for d in deltas if d <= 0)] * 2})

# %% [markdown]
# ## 5. In your own words (3 points)
#
# A colleague changes the data from metres to centimetres, keeps her temperatures, and finds that annealing now gives worse and more erratic answers. Explain, and tell her what to do.

# %%
hw.written("explanation", points=3, model_answer="Every squared distance, and so every Δ, is now 10,000 times as large. Only Δ/t matters, so the run is in effect 10,000 times as cold and goes straight down into the nearest local minimum. She should multiply the temperatures by 10,000, or derive them from the data.")
