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
# # 9. Your own data: from a file to named clusters
#
# Until now, the data came ready to use. A real file has text, gaps and columns that do not belong. Researchers in Antarctica measured 344 penguins. Can we find the kinds of penguin from the measurements alone?
#
# After this lecture you can read a table of your own, check how it was read, cluster it, and give each cluster a name.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %% [markdown]
# > **Read, check, choose, cluster, name. The method does one of these five steps. You do the other four.**
#
# ## 1. Read
#
# Look at a file before you read it. (For a file of your own, you would give its name, as in `cl.read_points("my table.xlsx")`.) Each line here is one penguin, and commas separate the cells.

# %%
import matplotlib.pyplot as plt
import numpy as np

import course_lib as cl

file = cl.examples.penguins_file()
print(*file.read_text(encoding="utf-8").splitlines()[:6], sep="\n")

# %% [markdown]
# **Predict.** One of these penguins cannot be clustered. Which one, and why?
#
# <details><summary>Answer</summary>
#
# The fourth, in row 5 of the file. `NA` means "not available": nobody measured this bird. With no coordinates, it has no distance to any other.
#
# </details>

# %%
try:
    cl.read_points(file)
except cl.DataError as error:
    print(error)

# %% [markdown]
# ## 2. Check
#
# The library does not decide for us. Only 2 rows of 344 lack measurements, so we leave them out. If many rows had gaps, we would first ask why. Perhaps the largest birds were too hard to catch; then the others would give a false picture.

# %%
table = cl.read_points(file, drop_missing=True)
table

# %% [markdown]
# Always read the notes under the table. Is the number of objects right? Do the letters look right? The notes count rows as Excel does, header included, so row 5 is penguin 4. Here three columns of text were set aside. One of them is the species. We will not use it until the end.
#
# ## 3. Choose
#
# **Predict.** Five columns hold numbers. Which one should we leave out?
#
# <details><summary>Answer</summary>
#
# `year`. It says when the bird was measured, not what the bird is like. Row numbers, postcodes and student numbers are the same: numbers, but not features.
#
# </details>

# %%
measurements = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
penguins = cl.read_points(file, columns=measurements, drop_missing=True)
for feature, values in zip(penguins.features, penguins.values.T, strict=True):
    print(f"{feature:18} from {values.min():6.1f} to {values.max():6.1f}")

# %% [markdown]
# The smallest and largest values are a quick test for typing mistakes. These look possible. But the masses differ by thousands and the bills by tens, so mass alone would decide every distance. We **standardise**, as in [lecture 1](01_distances.ipynb).
#
# Next we choose $k$. We use the mean silhouette and the best of ten starts, as in [lecture 6](06_kmeans_in_practice.ipynb).

# %%
from sklearn.metrics import silhouette_score

scaled = penguins.standardized()
best = {}
for k in range(2, 6):
    best[k] = min((cl.kmeans(scaled, k, seed=seed) for seed in range(10)), key=lambda run: run.sse)
    print(f"k = {k}: silhouette {silhouette_score(scaled.values, best[k].labels):.2f}")

# %% [markdown]
# Two clusters score best, with 0.53. Three come next, with 0.45. A score is advice, not an answer, so we look at both.
#
# ## 4. Cluster
#
# A widget, the **explorer**, puts all these choices in one place. Press **Next** to step through the run. It makes only one start, so a bird or two may differ from our best of ten.
#
# **Predict, then try.** Set $k$ to 2: which two clusters join? Go back to 3 and switch off **Standardise**: what decides the clusters now? Then switch it on and try Ward's method.
#
# <details><summary>Answer</summary>
#
# The two clusters that touch become one, and the far cluster stays. Without standardising, the clusters are simply light, medium and heavy birds. Ward's method finds three groups much like those of k-means. When different methods agree, we can trust the groups more.
#
# </details>

# %%
explorer = cl.explore(file, columns=measurements, drop_missing=True, standardize=True, k=3)
explorer

# %% [markdown]
# Python can read what the explorer shows: `explorer.data`, `explorer.result` and `explorer.labels`. But a click leaves no record. When you have decided, write your choices as code, so that anyone can repeat them. We go on with `best[3]`.
#
# ## 5. Name
#
# "Cluster 2" tells a reader nothing. To describe a cluster, take its means in the **original units**. Cluster numbers are arbitrary, so we list the clusters from the lightest to the heaviest.

# %%
labels = best[3].labels
means = np.array([penguins.values[labels == cluster].mean(axis=0) for cluster in range(3)])
by_mass = np.argsort(means[:, -1])
cl.Points(means[by_mass].round(1), ["Lightest", "Middle", "Heaviest"], measurements)

# %% [markdown]
# The two lighter clusters differ most in the bill: 38.2 mm against 47.5 mm. The third is much heavier. A good name says what makes a cluster different from the others.

# %%
names = ["Small, short bill", "Small, long bill", "Large"]
name_of = dict(zip(by_mass, names, strict=True))
kinds = np.array([name_of[label] for label in labels])
penguins.select("bill_length_mm", "body_mass_g").plot(labels=kinds)
plt.show()

# %% [markdown]
# Now we open the column that was set aside. `text_columns` holds it for the same 342 rows. Do our clusters match the species?

# %%
species = np.array(penguins.text_columns["species"])
known = np.unique(species)
counts = [[np.sum((kinds == name) & (species == one)) for one in known] for name in names]
cl.Points(counts, names, known)

# %% [markdown]
# The large birds are exactly the 123 Gentoos. Most birds with a short bill are Adelies, and most small birds with a long bill are Chinstraps. But 24 Adelies and 5 Chinstraps are in the other species' cluster. The silhouette preferred two clusters because these two species overlap.
#
# ## Break it: a number that is not a feature
#
# **Predict.** Suppose that we cluster by the bill's depth and `year`. What would the three clusters mean?

# %%
careless = table.select("bill_depth_mm", "year")
ax = careless.plot(labels=cl.kmeans(careless.standardized(), 3).labels)
ax.set(aspect="auto", ylim=(2006.5, 2009.5), yticks=[2007, 2008, 2009])
plt.show()

# %% [markdown]
# The clusters now depend on the date of the visit. Two birds with the same bill can be in different clusters. The method gave no warning, because it cannot know what a column means.
#
# ## Your turn
#
# A table can also be pasted as text. This one has semicolons and decimal commas, as Turkish and Russian Excel write them. It gives only half of the distances, and that is enough.

# %%
pasted = """
 ;A;B;C;D
A;0
B;0,5;0
C;1,5;1;0
D;2,5;3;3,5;0
"""
cl.read_distances(pasted)

# %% [markdown]
# Now use a table of your own. Press **Upload** and choose a CSV, Excel, PHYLIP, MEGA or FASTA file. Or copy cells in Excel, paste them into the box and press **Read**. Then follow the five steps.

# %%
mine = cl.explore()
mine

# %% [markdown]
# ## Summary
#
# - `read_points` reads a row for each object, `read_distances` a table of distances, and `read_alignment` sequences.
# - Read the notes. Say in your report which rows and columns you left out, and why.
# - Keep only the columns that describe the objects. Standardise if their units differ.
# - Name each cluster from its means in the original units. Test the names against something that the method did not see.
#
# **Common mistakes:** clustering a year or a row number; writing 0 for a missing value; reading a distance table as points; reporting standardised means; taking the best score for the truth.
#
# **Sources.** Penguins: Dr Kristen Gorman and the Palmer Station LTER, published under CC0 by Allison Horst, Alison Hill and Kristen Gorman. The small distance table is made up.
