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
# # Homework: k-means
#
# Type your student ID in the cell above and run it: your numbers depend on it. Then work down the notebook, running each cell. A check cell stops with a one-line message until its task is right.
#
# Write hand answers between the triple quotes, to two decimal places. `3.75`, `3,75` and `15/4` all count. Each step earns credit, and a slip is not punished again in the steps that follow from it. In functions, do not round.
#
# Before you hand in this file, save it and run `course homework check` on it in a terminal.

# %%
import course_lib as cl

hw = cl.new_homework("The k-means method")

# %%
import numpy as np

# %% [markdown]
# ## 1. Two clusters by hand (7 points)
#
# Run k-means with Euclidean distance from the starting centres c1 and c2, until it stops.

# %%
hw.hand("two_clusters", "kmeans", level=1, points=7)

# %% [markdown]
# ## 2. Three clusters by hand (5 points)
#
# Do the same for these points and three centres.

# %%
hw.hand("three_clusters", "kmeans", level=3, points=5)


# %% [markdown]
# ## 3. One iteration (3 points)
#
# `X` has a row for each object, and `centers` one for each centre. Assign, then move: return the new centres. No cluster will be empty.

# %%
def iterate(X, centers):
    # BEGIN SOLUTION
    labels = ((X[:, None] - centers) ** 2).sum(axis=2).argmin(axis=1)
    return np.array([X[labels == c].mean(axis=0) for c in range(len(centers))])
    # END SOLUTION


# %%
line = np.array([[0.0], [2], [9]])
plane = np.array([[0.0, 0], [3, 3], [5, 0], [6, 1], [2, 7], [8, 8]])


def with_old_centre(X, centers):
    labels = cl.assign(X, centers)
    return [np.vstack((X[labels == c], old)).mean(axis=0) for c, old in enumerate(centers)]


hw.code(iterate, points=3,
        cases=[(line, line[:1]), (line, line[[0, 2]]), (plane, plane[1:3])],
        hidden=[(plane, plane[[0, 3, 4]]), (plane * [1, -2], np.array([[1.0, 1], [4, -9]]))],
        slips={"The old centre is counted into the mean.": with_old_centre})


# %% [markdown]
# ## 4. The weights of k-means++ (2 points)
#
# Some `centers` have been chosen. Return, for each row of `X`, the probability that k-means++ draws it as the next centre.

# %%
def next_center_chances(X, centers):
    # BEGIN SOLUTION
    squares = ((X[:, None] - centers) ** 2).sum(axis=2).min(axis=1)
    return squares / squares.sum()
    # END SOLUTION


# %%
def unsquared(X, centers):
    gaps = np.linalg.norm(X[:, None] - centers, axis=2).min(axis=1)
    return gaps / gaps.sum()


hw.code(next_center_chances, points=2,
        cases=[(line[:2], line[:1]), (line, line[:1]), (plane, plane[[0, 5]])],
        hidden=[(plane, plane[2:5]), (plane + 0.5, plane[:1])],
        slips={"The distances are not squared.": unsquared})

# %% [markdown]
# ## 5. In your own words (3 points)
#
# Why must k-means stop? And why need it not stop at the best clustering?

# %%
hw.written("explanation", points=3, model_answer="Neither assigning nor moving can raise the sum of squares, and there are only finitely many groupings, so the groups must repeat. But each half-step improves only the groups or only the centres, so the run can end where neither helps alone: a local minimum that depends on the start.")
