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
# # Homework: UPGMA
#
# Type your student ID in the cell above and run it: your numbers depend on it. Then work down the notebook, running each cell. A check cell stops with a one-line message until its task is right.
#
# Write hand answers between the triple quotes, to two decimal places. `3.75`, `3,75` and `15/4` all count. Each step earns credit, and a slip is not punished again in the steps that follow from it. In functions, do not round.
#
# Before you hand in this file, save it and run `course homework check` on it in a terminal.

# %%
import course_lib as cl

hw = cl.new_homework("UPGMA")

# %%
import numpy as np

# %% [markdown]
# ## 1. A UPGMA tree by hand (8 points)
#
# Build the UPGMA tree of your table. For each merge give the pair, their distance d (not d/2), and the new distances.

# %%
hw.hand("upgma_tree", "upgma", level=2, points=8)

# %% [markdown]
# ## 2. A WPGMA tree by hand (4 points)
#
# Do the same for this smaller table, by **WPGMA**.

# %%
hw.hand("wpgma_tree", "wpgma", level=1, points=4)


# %% [markdown]
# ## 3. The definition (2 points)
#
# `table` is a square NumPy array, and `u` and `v` are lists of row numbers. Return the UPGMA distance between those two clusters, straight from the distances between their objects.

# %%
def cluster_distance(table, u, v):
    # BEGIN SOLUTION
    return np.mean([table[i, j] for i in u for j in v])
    # END SOLUTION


# %%
four = np.array([[0, 2, 6, 10], [2, 0, 4, 12], [6, 4, 0, 14], [10, 12, 14, 0]])
five = np.abs(np.subtract.outer([0, 3, 4, 11, 19.5], [0, 3, 4, 11, 19.5]))
hw.code(cluster_distance, points=2,
        cases=[(four, [0], [1]), (four, [0, 1], [2]), (four, [0, 3], [1, 2])],
        hidden=[(five, [4], [0, 1, 2]), (five, [1, 3], [0, 2, 4])],
        slips={"That is the nearest pair: single linkage.": lambda t, u, v: t[np.ix_(u, v)].min(),
               "That is the farthest pair: complete linkage.": lambda t, u, v: t[np.ix_(u, v)].max(),
               "Divide by the number of pairs.": lambda t, u, v: t[np.ix_(u, v)].sum()})


# %% [markdown]
# ## 4. One merge (3 points)
#
# Rows `i` and `j` of `table` merge, and `sizes` holds each row's number of objects. Return the list of UPGMA distances from the new cluster to the other rows, in their order.

# %%
def new_row(table, sizes, i, j):
    # BEGIN SOLUTION
    row = (sizes[i] * table[i] + sizes[j] * table[j]) / (sizes[i] + sizes[j])
    return [row[w] for w in range(len(table)) if w not in (i, j)]
    # END SOLUTION


# %%
hw.code(new_row, points=3,
        cases=[(four[:3, :3], [1, 1, 1], 0, 1), (four, [1, 1, 1, 1], 0, 1), (four, [2, 1, 5, 1], 1, 2)],
        hidden=[(five, [1, 4, 2, 1, 3], 3, 1), (five, [7, 1, 1, 1, 2], 0, 4)],
        slips={"That is the plain mean, as in WPGMA.":
               lambda t, sizes, i, j: np.delete((t[i] + t[j]) / 2, [i, j]),
               "Leave out the two merged rows.":
               lambda t, n, i, j: (n[i] * t[i] + n[j] * t[j]) / (n[i] + n[j])})

# %% [markdown]
# ## 5. In your own words (3 points)
#
# Your tree and the one that R prints for the same table differ, yet neither is wrong. Give two possible reasons, and say how you would tell which one applies.

# %%
hw.written("explanation", points=3, model_answer="A tie allows several trees: look for two equal smallest entries, and follow the other branch. Or one tree is drawn at d and the other at d/2: then the shapes agree and every height differs by a factor of two.")
