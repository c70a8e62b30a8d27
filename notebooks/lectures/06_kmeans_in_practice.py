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
# # 6. k-means in practice: can we trust the answer?
#
# Ask k-means for four clusters and you get four, whatever the data. It never says "I don't know". How do we tell a discovery from an artefact?
#
# After this lecture you can guard against a bad start, recognise data that k-means cannot handle, choose $k$, and check a result.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %% [markdown]
# > **k-means minimises the sum of squares and nothing else. Check that it found the minimum, and then that the minimum is what you wanted.**
#
# ## Did it find the minimum?
#
# These four simulated clouds could hardly be plainer. Yet two centres that start in one cloud may stay there, and leave another centre to serve two.

# %%
import matplotlib.pyplot as plt
import numpy as np

import course_lib as cl

blobs = cl.examples.simulated("blobs")
runs = sorted((cl.kmeans(blobs, 4, "random", seed) for seed in range(10)), key=lambda run: run.sse)
left, right = cl.panels(2)
runs[0].plot(left, title=f"Best of ten starts: {runs[0].sse:.1f}")
runs[-1].plot(right, title=f"Worst of ten starts: {runs[-1].sse:.1f}")
plt.show()

# %% [markdown]
# There are two remedies. **k-means++** spreads the starting centres out. **Restarts** run the method several times and keep the smallest sum of squares.

# %%
for start in ["random", "k-means++"]:
    stuck = sum(cl.kmeans(blobs, 4, start, seed).sse > 1.01 * runs[0].sse for seed in range(200))
    print(f"{start:10} stuck in {stuck} runs of 200")


def best_of_ten(points, k):
    return min((cl.kmeans(points, k, seed=seed) for seed in range(10)), key=lambda run: run.sse)


# %% [markdown]
# Use both. If one run in four gets stuck, ten in a row do so about once in a million. In scikit-learn, write `KMeans(k, n_init=10)`: by default it starts from k-means++ only once. In R, write `nstart = 10`.
#
# ## Is the minimum what we wanted?
#
# ### Outliers
#
# Squaring makes one far object as loud as many near ones.
#
# **Predict, then try.** The playground shows the final groups. Drag Z slowly to the right, letting go now and then. What happens to the second centre, and then to the two real groups? You can also click to add points and drag the starting centres.
#
# <details><summary>Answer</summary>
#
# First Z tows the second centre away from D, E and F. Then it takes that centre for itself, and the two real groups must share the other. Raising $k$ to 3 gives them back.
#
# </details>

# %%
seven = cl.Points([[0, 0], [-2, 3], [0, 6], [6, 0], [8, 3], [6, 6], [13, 8]], names="ABCDEFZ")
playground = cl.kmeans_playground(seven, k=2, start=[[0, -4], [7, -4]], room=[[31, 8]])
playground.step = -1
playground

# %% [markdown]
# ### Shapes and sizes
#
# Each object goes to its nearest centre, so the border between two clusters is always a straight line, halfway between their centres. These three simulated sets break that assumption in three ways. All are the best of ten starts: the search is not at fault.

# %%
titles = {"rings": "Rings", "stripes": "Stripes", "uneven": "Uneven sizes"}
shapes = {title: cl.examples.simulated(name) for name, title in titles.items()}
for ax, (name, points) in zip(cl.panels(3), shapes.items(), strict=True):
    best_of_ten(points, 2).plot(ax, title=name)

# %% [markdown]
# **DBSCAN** has another idea of a cluster: a crowded region, of any shape. An object with at least `min_samples` objects within `eps`, itself included, is a **core** object. Core objects within `eps` of each other share a cluster, and other objects that near to a core object join it. The rest is noise, drawn grey. It needs no $k$, but it does need a good `eps`.

# %%
from sklearn.cluster import DBSCAN

for ax, (name, points) in zip(cl.panels(3), shapes.items(), strict=True):
    labels = DBSCAN(eps=0.7, min_samples=5).fit_predict(points.values)
    points.plot(ax, labels=labels, title=name)
    print(f"{name}: {labels.max() + 1} clusters, {(labels < 0).sum()} objects left as noise")

# %% [markdown]
# The rings and stripes are solved. But one `eps` cannot suit two densities: it marks the edge of the large, sparse cloud as noise, and makes a third cluster there.
#
# ## How many clusters?
#
# **Predict.** Why not choose the $k$ with the smallest sum of squares?
#
# <details><summary>Answer</summary>
#
# It falls with every extra centre, down to 0 when each object has its own. Look instead for the **elbow**, where one more centre stops helping much.
#
# </details>

# %% [markdown]
# A second guide is the **silhouette**. For one object, let $a$ be its mean distance to the rest of its own cluster, and $b$ its mean distance to the nearest other cluster:
#
# $$s = \frac{b - a}{\max(a, b)}.$$
#
# Near 1 it is well placed, near 0 it sits on a border, and below 0 it would be happier next door. Here it is by hand for medicine B, and then from scikit-learn for all four.

# %%
from sklearn.metrics import silhouette_samples, silhouette_score

d = cl.examples.medicines().distances()
a, b = d["B", "A"], (d["B", "C"] + d["B", "D"]) / 2
print(f"a = {a:.3f}, b = {b:.3f}, s = {(b - a) / max(a, b):.3f}")
print(silhouette_samples(cl.examples.medicines().values, [0, 0, 1, 1]).round(3))


# %% [markdown]
# The mean silhouette scores a whole clustering. On the four clouds, both guides point to 4.

# %%
def choose_k(points):
    runs = [best_of_ten(points, k) for k in range(1, 9)]
    scores = [silhouette_score(points.values, run.labels) for run in runs[1:]]
    left, right = cl.panels(2)
    left.plot(range(1, 9), [run.sse for run in runs], "o-")
    left.set(xlabel="k", ylabel="sum of squares", ylim=(0, None))
    right.plot(range(2, 9), scores, "o-")
    right.set(xlabel="k", ylabel="mean silhouette", ylim=(0, 1))
    print(f"best silhouette {max(scores):.2f}, at k = {2 + np.argmax(scores)}")


choose_k(blobs)

# %% [markdown]
# ## Break it: data with no structure
#
# These points were scattered evenly at random. There are no groups, but k-means still returns four tidy clusters that would look convincing on a slide.

# %%
noise = cl.examples.simulated("noise")
left, right = cl.panels(2)
noise.plot(left, title="Uniform noise")
best_of_ten(noise, 4).plot(right, title="Four “clusters”")
choose_k(noise)

# %% [markdown]
# The sum of squares now slides down with no sharp elbow, and the silhouette is nearly flat. But it is nowhere near zero: pure noise in two dimensions scores 0.42. Before you celebrate a score, find out what structureless data of the same size and dimension would get.
#
# ## When the truth is known
#
# Sometimes we can test a method against known classes. Cluster numbers are arbitrary, so we compare **pairs**: do the two groupings agree on whether these two objects belong together? The **adjusted Rand index** rescales that agreement so that 1 is a perfect match and 0 is what chance would give.
#
# **Predict.** We cluster the penguins into three, without telling k-means their species. How much does standardising matter?

# %%
from sklearn.metrics import adjusted_rand_score

penguins, species = cl.examples.penguins(), cl.examples.penguin_species()
for name, points in [("Raw", penguins), ("Standardised", penguins.standardized())]:
    print(f"{name}: {adjusted_rand_score(species, best_of_ten(points, 3).labels):.2f}")

# %%
scaled = penguins.standardized()
left, right = cl.panels(2)
scaled.plot(left, labels=species, title="The species")
best_of_ten(scaled, 3).plot(right, title="The k-means clusters")
plt.show()

# %% [markdown]
# From 0.32 to 0.79: more than any restart could buy. The picture shows the two directions in which the four features vary most, the principal components; compare the groups, not the colours. Gentoos stand apart, while Adelies and Chinstraps touch, and that is where k-means errs.
#
# ## When there need be no clusters: colours
#
# Sometimes a small sum of squares is all we want. A pixel is a point with three features: red, green and blue. Cluster the pixels, paint each in its centre's colour, and a photograph needs only $k$ colours. The sum of squares is exactly the damage done.

# %%
from sklearn.datasets import load_sample_image

photo = load_sample_image("china.jpg")[::2, ::2] / 255
pixels = photo.reshape(-1, 3)
original, *others = cl.panels(3)
original.imshow(photo)
original.set(title="Original", xticks=[], yticks=[])
for ax, k in zip(others, [4, 16], strict=True):
    palette = cl.kmeans(pixels[::10], k).centers  # a tenth of the pixels is plenty
    ax.imshow(palette[cl.assign(pixels, palette)].reshape(photo.shape))
    ax.set(title=f"{k} colours", xticks=[], yticks=[])

# %% [markdown]
# Sixteen colours take 4 bits a pixel in place of 24. Try other values of $k$, and `"flower.jpg"`. Why does the sky break into bands first?
#
# <details><summary>Answer</summary>
#
# Its colour changes smoothly, so each border between two centres shows as an edge. Elsewhere, texture hides such edges.
#
# </details>

# %% [markdown]
# ## Summary
#
# - Standardise, start with k-means++, restart, and keep the smallest sum of squares.
# - k-means wants round clusters of like spread, and no outliers. For other shapes try DBSCAN or single linkage.
# - The elbow and the silhouette suggest a $k$; neither proves that there are clusters.
# - Compare with known classes by the adjusted Rand index.
#
# **Common mistakes:** choosing $k$ by the smallest sum of squares; comparing sums of squares before and after scaling; matching cluster numbers to class numbers; believing a picture because it is coloured.
#
# **Now practise:** [Exercises 6](../exercises/06_kmeans_in_practice.ipynb).
#
# **Sources.** Penguins: Dr Kristen Gorman and the Palmer Station LTER, published under CC0 by Allison Horst, Alison Hill and Kristen Gorman. The photograph is by danielbuechele on Flickr, under [CC BY 2.0](https://creativecommons.org/licenses/by/2.0/), as shipped with scikit-learn; we reduced its size and colours. The other points are simulated.
