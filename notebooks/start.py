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
# # Clustering, one step at a time
#
# Given a heap of objects and no labels, which belong together? Each lecture takes one answer to that question, works it by hand on a few objects, shows the code, and then breaks it.
#
# | Lecture | The question | Practice |
# |---|---|---|
# | [1. Distances](lectures/01_distances.ipynb) | What does "alike" mean, and who decides? | [Exercises 1](exercises/01_distances.ipynb) |
# | [2. UPGMA](lectures/02_upgma.ipynb) | How does a table of distances become a tree? | [Exercises 2](exercises/02_upgma.ipynb) |
# | [3. Linkages](lectures/03_linkages.ipynb) | How far apart are two clusters? | [Exercises 3](exercises/03_linkages.ipynb) |
# | [4. Trees from sequences](lectures/04_trees_from_sequences.ipynb) | Can DNA tell who is related to whom? | [Exercises 4](exercises/04_trees_from_sequences.ipynb) |
# | [5. k-means](lectures/05_kmeans.ipynb) | How do four medicines fall into two groups? | [Exercises 5](exercises/05_kmeans.ipynb) |
# | [6. k-means in practice](lectures/06_kmeans_in_practice.ipynb) | Can we trust the answer? | [Exercises 6](exercises/06_kmeans_in_practice.ipynb) |
# | [7. Simulated annealing](lectures/07_annealing.ipynb) | Why would a search ever choose to get worse? | [Exercises 7](exercises/07_annealing.ipynb) |
# | [8. Methods compared](lectures/08_methods_compared.ipynb) | Which method finds the best clustering, and at what price? | [Exercises 8](exercises/08_methods_compared.ipynb) |
# | [9. Your own data](lectures/09_your_own_data.ipynb) | How do I get from my spreadsheet to named clusters? | |
#
# ## Try the player

# %% [markdown] tags=["notebook-only"]
# Choose **Run ▸ Run All Cells** in the menu, here and in every lecture. That brings the players to life.

# %%
import course_lib as cl

cl.show(cl.upgma(cl.examples.turkish()))

# %% [markdown]
# Click a player once, and it listens to the keyboard:
#
# | Key | Does |
# |---|---|
# | → or PageDown | next step (a presenter's clicker works too) |
# | ← or PageUp | previous step |
# | Home, End | first step, last step |
# | F | full screen for the projector; Esc leaves it |

# %% [markdown] tags=["notebook-only"]
# These notebooks are your own copies, so change anything. If you reopen one and see "model not found" where a player was, run the cells again.
