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
# # 5. k-means: four medicines, two groups
#
# A laboratory has measured the weight index and the pH of four medicines, and wants them in two groups. Nobody has said what the groups mean, or given an example of either. Can the numbers alone decide?
#
# After this lecture you can run k-means by hand, say why it must stop, and show that where it stops depends on where it starts.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %%
import matplotlib.pyplot as plt

import course_lib as cl

medicines = cl.examples.medicines()
medicines

# %%
medicines.plot()
plt.show()

# %% [markdown]
# Your eye has already put A with B and C with D. It will not manage forty thousand medicines with twenty features each, so we need a recipe, and four points are just enough to watch one work.
#
# ## The idea
#
# Let each of the $k$ clusters be represented by one point, its **centre** (or centroid). If we knew the centres, the groups would be easy. If we knew the groups, the centres would be easy. We know neither, so we guess and take turns:
#
# > **Assign each object to its nearest centre. Move each centre to the mean of its objects. Repeat until no object changes cluster.**
#
# Nearest means by Euclidean distance, from an object $(x, y)$ to a centre $(c_x, c_y)$:
#
# $$d = \sqrt{(x - c_x)^2 + (y - c_y)^2}.$$
#
# ## By hand
#
# We take $k = 2$ and make a poor guess on purpose: the centres start on the neighbours A and B. Each iteration fills in two tables, with a row for each centre and a column for each object. Table **D** holds the distances. Table **G** has a 1 where a column of table D is smallest.
#
# **Predict before you press Next.** Which centre gets medicines C and D? Where does that centre go, and what does that do to B?
#
# <details><summary>Answer</summary>
#
# B, C and D all join the second centre, which moves to their mean (3.667, 2.667). It has now left B behind: B is 2.36 from it but only 1 from the first centre, so B changes sides.
#
# </details>

# %%
run = cl.kmeans(medicines, k=2, start=["A", "B"])
cl.show(run)

# %% [markdown]
# We stop at iteration 2 because G is the same as at iteration 1. The same groups would give the same means, and those the same groups, for ever.
#
# The method has found "cluster 1" and "cluster 2", and no more. It takes a person who knows medicines to look at them and say what they are. That is why this is called **unsupervised** learning.
#
# Here are the three D tables again, to check your own working against.

# %%
for step in run.steps[::2]:
    print(f"Iteration {step.iteration}", step.distances.round(2), sep="\n")

# %% [markdown]
# ## Why it must stop
#
# A grouping is good when objects lie near their centres. We score it by the **sum of squares**: square each object's distance to its own centre $c(i)$, and add up.
#
# $$\text{SSE} = \sum_{i=1}^{n} \lVert x_i - c(i) \rVert^2$$
#
# **Predict.** Can either half-step, assigning or moving, ever raise it?

# %%
for step in run.steps:
    print(step)

# %% [markdown]
# <details><summary>Answer</summary>
#
# No. Assigning gives an object a new centre only if that one is at least as near. Moving puts a centre at the mean, and the mean is the point with the smallest sum of squared distances to its objects.
#
# </details>

# %% [markdown]
# The score falls from 26 to 1.5 and never climbs. There are only finitely many groupings, and the run cannot come back to one that it has improved on, so it has to end.
#
# ## The code
#
# The two half-steps are one line each. With NumPy, `X[:, None] - centers` is every object minus every centre.

# %%
import numpy as np


def assign(X, centers):
    return np.linalg.norm(X[:, None] - centers, axis=2).argmin(axis=1)


def move(X, labels, k):
    return np.array([X[labels == cluster].mean(axis=0) for cluster in range(k)])


# %% [markdown]
# The loop is the flow chart in the player. Python counts the clusters from 0, where the tables count from 1.

# %%
def my_kmeans(X, centers):
    labels = assign(X, centers)
    while True:
        centers = move(X, labels, len(centers))
        previous, labels = labels, assign(X, centers)
        if (labels == previous).all():
            return labels, centers


X = medicines.values
print(*my_kmeans(X, centers=X[:2]), sep="\n")

# %% [markdown]
# In practice you would call scikit-learn, which names the sum of squares `inertia_`. From the same start it gives the same answer. In R, the call is `kmeans(X, centers = X[1:2, ], algorithm = "Lloyd")`. Keep that last argument: R's default is a different method.

# %%
from sklearn.cluster import KMeans

model = KMeans(n_clusters=2, init=X[:2], n_init=1).fit(X)
print(model.labels_, round(model.inertia_, 4))

# %% [markdown]
# ## Ways to start
#
# | `start=` | The first centres are |
# |---|---|
# | `["A", "B"]` | objects that you name |
# | `[[0, 0], [6, 5]]` | any coordinates |
# | `"random"` | $k$ objects drawn at random |
# | `"sorted"` | objects at regular positions in the sorted data: with four objects and $k = 2$, the second and the fourth |
# | `"k-means++"` | one random object, then each next one drawn with a chance in proportion to its squared distance from the nearest centre so far |
#
# The last is our default, and tends to spread the centres out. scikit-learn uses a variant that draws several candidates and keeps the best.

# %%
for start in [["A", "B"], [[0, 0], [6, 5]], "random", "sorted", "k-means++"]:
    run = cl.kmeans(medicines, 2, start)
    print(f"{start!s:17} starts at {run.trail[0].tolist()} and ends with {run.groups}")

# %% [markdown]
# All five end with the same two groups, though not always in the same order. Cluster numbers mean nothing: compare who is with whom. So does the start not matter?
#
# ## Break it: a local minimum
#
# Take the corners of a wide rectangle, and start at A and B again. They are the two corners on the left.
#
# **Predict before you press Next.** Will k-means find the left pair and the right pair?
#
# <details><summary>Answer</summary>
#
# No. It splits the rectangle into bottom and top. The centres move to the middles of the long sides, where every corner is still nearest to its own centre, so the method is satisfied.
#
# </details>

# %%
rectangle = cl.examples.rectangle()
cl.show(cl.kmeans(rectangle, 2, start=["A", "B"]))

# %%
for ax, start in zip(cl.panels(2), [["A", "B"], ["A", "C"]], strict=True):
    run = cl.kmeans(rectangle, 2, start)
    run.plot(ax, title=f"From {start[0]} and {start[1]}: sum of squares {run.sse:g}")

# %% [markdown]
# The sum of squares is 16 where 1 was possible. Neither half-step can improve on it, so it is a **local minimum**. k-means promises to stop; it does not promise to stop at the best.
#
# How often does that happen? Let us count the bad endings in 1000 runs.

# %%
for start in ["random", "k-means++"]:
    endings = [cl.kmeans(rectangle, 2, start, seed).sse for seed in range(1000)]
    print(f"{start:10} {endings.count(16)} bad endings")

# %% [markdown]
# A random second centre is the near corner one time in three. For k-means++ the three corners have weights 1, 16 and 17, so it picks the near one only one time in 34. Better, but not never. The usual remedy is to **run it several times and keep the smallest sum of squares**.
#
# ## Break it again: an empty cluster
#
# A centre that starts far away wins no objects, and the mean of nothing does not exist. Our own `move` above would produce `nan`. The library's version sends that centre to the object that is farthest from the other centres.

# %%
cl.source(cl.move)

# %%
cl.show(cl.kmeans([0, 1, 10, 13], k=3, start=[0, 10, 20]))

# %% [markdown]
# ## Try it
#
# Now the medicines are yours. Drag the starting centres, add points, change $k$, and step through the result. Can you add one medicine so that some start ends in a local minimum? `playground.points` gives your data back.

# %%
playground = cl.kmeans_playground(medicines, k=2, start=[[1, 3], [4, 1]])
playground

# %% [markdown]
# And here are 150 simulated points. Press play and watch the trails: the first moves are long, and the last ones only tidy up the borders. Rings mark the objects that have just changed cluster.
#
# Then change the seed. Can you get the sum of squares below 110? What happens to it as you raise `k`?

# %%
cloud = cl.examples.annealing_problem(3)
cl.show(cl.kmeans(cloud, k=6, start="random", seed=0))

# %% [markdown]
# ## Summary
#
# - k-means alternates two half-steps: assign to the nearest centre, move to the mean. It stops when the groups repeat.
# - Neither half-step can raise the sum of squares, so it always stops, but perhaps in a local minimum.
# - The start decides which minimum. Use k-means++, and run it more than once.
#
# **Common mistakes:** counting the old centre into the new mean; moving a centre before all objects are assigned; stopping before G has repeated; adding distances where the score adds their squares; calling two answers different because the cluster numbers differ.
#
# **Now practise:** [Exercises 5](../exercises/05_kmeans.ipynb).
#
# **Source.** The four medicines, the D and G tables and the flow chart follow Dr Banu Diri's lecture slides *K-Means Kümeleme* (Yıldız Technical University).
