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
# # 1. Distances: what does "alike" mean?
#
# To cluster is to put like with like. A computer cannot see that two penguins are alike; it needs a number. Who chooses that number, and how much does the choice decide?
#
# After this lecture you can turn points into a distance table by hand, choose a metric, and tell when features must be scaled first.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %%
import matplotlib.pyplot as plt
import numpy as np

import course_lib as cl

medicines = cl.examples.medicines()
medicines

# %% [markdown]
# Each row is an **object** and each column a **feature**. Read a row as coordinates, and the object becomes a point.
#
# ## The idea
#
# > **Two objects are alike when their points are near. Measure every pair, and write the results in a table.**
#
# A rule for measuring distance is called a **metric**. The everyday one is the straight line, or **Euclidean distance**. It is Pythagoras, with one term for each feature:
#
# $$d(a, b) = \sqrt{\sum_j (a_j - b_j)^2}.$$
#
# ## By hand
#
# **Predict before you press Next.** The table has sixteen cells. How many distances must we calculate?
#
# <details><summary>Answer</summary>
#
# Six. The diagonal is zero, and each distance fills two cells. For $n$ objects it is $n(n-1)/2$: ten times the objects make about a hundred times the work.
#
# </details>

# %%
cl.show_distances(medicines)

# %% [markdown]
# ## Other ways to measure
#
# A taxi cannot drive through buildings, so it adds the differences: **Manhattan** distance. A chess king covers both directions at once, so only the larger difference counts: **Chebyshev** distance.
#
# $$d_\text{Manhattan} = \sum_j |a_j - b_j|, \qquad d_\text{Chebyshev} = \max_j |a_j - b_j|.$$

# %%
cl.show_distances(medicines, "manhattan")

# %% [markdown]
# Is that only a change of ruler? Here are three cafés, as seen from home.
#
# **Predict.** Which café is nearest in a straight line? Which for the taxi, and which for the king?

# %%
town = cl.Points([[0, 0], [10, 0], [8, 4], [7, 7]], names=["Home", "Ada", "Bulut", "Çınar"])
town.plot()
plt.show()

# %%
for metric in ["euclidean", "manhattan", "chebyshev"]:
    from_home = town.distances(metric).values[0, 1:]
    print(f"{metric:10} {from_home.round(2)!s:20} nearest: {town.names[1 + from_home.argmin()]}")


# %% [markdown]
# Three metrics, three answers. Squaring makes one large difference weigh more than several small ones; Manhattan treats them alike; Chebyshev sees nothing but the largest. **The metric is part of the question that you ask.**
#
# ## The code
#
# A metric is one line, and the table is a double loop.

# %%
def euclidean(a, b):
    return np.sqrt(((a - b) ** 2).sum())


def table(X, metric):
    return np.array([[metric(a, b) for b in X] for a in X])


print(table(medicines.values, euclidean).round(2))

# %% [markdown]
# SciPy's `pdist` calculates only the six distances, and lists them row by row: AB, AC, AD, BC, BD, CD. It calls Manhattan `"cityblock"`. In R the function is `dist(X, method = "euclidean")`.

# %%
from scipy.spatial.distance import pdist

print(pdist(medicines.values).round(2))

# %% [markdown]
# ## Break it: change the units
#
# Three people, with their heights and weights. Who is most like Ayşe?

# %%
names = ["Ayşe", "Boris", "Cem"]
in_metres = cl.Points([[1.60, 60], [1.90, 62], [1.62, 68]], names, ["height, m", "weight, kg"])
in_metres.distances()

# %% [markdown]
# Boris, says the table, although he is a head taller.
#
# **Predict.** We write the same heights in centimetres. Does the answer change?
#
# <details><summary>Answer</summary>
#
# Yes, to Cem. The formula adds metres to kilograms as if they were the same thing, so the feature with the larger differences decides.
#
# </details>

# %%
in_centimetres = cl.Points(in_metres.values * [100, 1], names, ["height, cm", "weight, kg"])
in_centimetres.distances()

# %% [markdown]
# The cure is to **standardise**: from each feature subtract its mean, and divide by its standard deviation. Every feature is then counted in its own typical differences, and the units cancel.
#
# $$z = \frac{x - \bar{x}}{s}$$

# %%
for people in (in_metres, in_centimetres):
    print(people.standardized().distances().condensed().round(2))

# %% [markdown]
# Both versions now give the same three distances, and Ayşe turns out to be about as far from Boris (2.27) as from Cem (2.36).
#
# We divide by $n$ inside $s$, as scikit-learn's `StandardScaler` does. R's `scale` divides by $n - 1$, which changes every distance by the same factor, so the clusters stay the same.
#
# ## On real penguins
#
# Here are 342 penguins of three species, measured in Antarctica. Look at how much each column varies.

# %%
penguins = cl.examples.penguins()
penguins

# %%
share = penguins.values.var(axis=0) / penguins.values.var(axis=0).sum()
for feature, part in zip(penguins.features, share, strict=True):
    print(f"{100 * part:6.2f}% of all squared distance comes from {feature}")

# %% [markdown]
# Body mass makes up 99.96% of the squared distances. The bills might as well not have been measured, and that is a pity, because it is the bill that tells an Adelie from a Chinstrap.

# %%
species = np.array(cl.examples.penguin_species())
bill_length, bill_depth, flipper, mass = penguins.features
left, right = cl.panels(2)
penguins.select(mass, flipper).plot(left, labels=species, title="Size")
penguins.select(bill_length, bill_depth).plot(right, labels=species, title="Bill")
plt.show()

# %% [markdown]
# We can test a distance, since here we know the species: how often is a penguin's nearest neighbour one of its own kind?

# %%
for name, points in [("Raw", penguins), ("Standardised", penguins.standardized())]:
    d = points.distances().values + np.diag(np.full(len(points), np.inf))
    print(f"{name}: {100 * (species[d.argmin(axis=1)] == species).mean():.0f}% of the birds")

# %% [markdown]
# Do not standardise blindly, though. If all features share one unit, as map coordinates do, their spreads are real. And a feature that is pure noise gets an equal vote with the rest.
#
# ## Tables with no points behind them
#
# Some data arrive as distances: kilometres by road, differences between genes, how seldom two words are confused. They need only be symmetric, not negative, and zero on the diagonal. The library catches mistakes.

# %%
try:
    cl.Distances([[0, 2, 6], [3, 0, 4], [6, 4, 0]])
except cl.DataError as error:
    print(error)

# %% [markdown]
# Our three metrics always obey the **triangle inequality**: a detour is never shorter. Measured tables may not, and the next lecture's tree does not mind.
#
# ## Try it
#
# Three readers rated four books. Deniz and Elena have the same taste, but Elena is more generous. Which pair is nearest? Change the metric to `"correlation"`, which compares the *shapes* of two rows and ignores their level (it can break the triangle inequality). Which answer would a bookshop want?
#
# <details><summary>Answer</summary>
#
# By Euclidean distance Deniz is nearest to Fatma, who likes just the opposite books. By correlation Deniz and Elena are at distance 0. To recommend a book, the shop wants correlation.
#
# </details>

# %%
ratings = cl.Points([[1, 2, 1, 2], [4, 5, 4, 5], [2, 1, 2, 1]], ["Deniz", "Elena", "Fatma"])
ratings.distances("euclidean")

# %% [markdown]
# ## Summary
#
# - A clustering method sees distances, not objects. Choosing them is the first modelling decision.
# - Euclidean, Manhattan and Chebyshev distance can disagree about who is nearest.
# - When features have different units, standardise, or the feature with the largest spread dominates.
#
# **Common mistakes:** forgetting the square root; dropping the absolute values in Manhattan distance; standardising the rows in place of the columns; leaving an ID or a year among the features.
#
# **Now practise:** [Exercises 1](../exercises/01_distances.ipynb).
#
# **Sources.** The medicines are from Dr Banu Diri's slides (Yıldız Technical University). The penguins were measured by Dr Kristen Gorman and the Palmer Station LTER, and published under CC0 by Allison Horst, Alison Hill and Kristen Gorman. The cafés, people and ratings are made up.
