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
# # 3. Linkages: how far apart are two clusters?
#
# How far is Türkiye from Russia? A ferry captain measures between the nearest coasts, an airline between the farthest cities, a geographer between the middles. UPGMA took the average. Does the choice matter?
#
# After this lecture you can work single, complete and Ward linkage by hand, say how each one fails, cut a tree, and measure how faithful it is.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %% [markdown]
# ## The idea
#
# > **Every linkage merges the two nearest clusters. They differ in one line only: the distance from the merged cluster to the rest.**
#
# | Linkage | Two clusters are as far apart as | New distance $d(uv, w)$ |
# |---|---|---|
# | single | their nearest two objects | $\min(d(u,w),\, d(v,w))$ |
# | complete | their farthest two objects | $\max(d(u,w),\, d(v,w))$ |
# | average (UPGMA) | their objects on average | the size-weighted mean |
#
# ## By hand
#
# We go back to the five objects of the last lecture.

# %%
import matplotlib.pyplot as plt

import course_lib as cl

russian = cl.examples.russian()
russian

# %% [markdown]
# **Predict before you press Next.** Objects 1 and 2 merge first, as they did under UPGMA. Object 5 is 2.08 from one of them and 5.43 from the other. Under single linkage, what merges second?
#
# <details><summary>Answer</summary>
#
# {1,2} and 5, at 2.08. One near member is enough, so 5 gets in ahead of the pair 3–4 at 2.25.
#
# </details>

# %%
cl.show(cl.agglomerate(russian, "single"))

# %% [markdown]
# Complete linkage uses the larger distance, 5.43, and sends object 5 to the other side of the tree. Here are the two together. Slide the cut, switch the methods, and edit the table: below what value must the entry 2–5 fall before the trees agree about two clusters?
#
# <details><summary>Answer</summary>
#
# Below 4.81, which is how far 5 is from {3,4} under complete linkage. The single-linkage tree does not move meanwhile: it only ever uses the 2.08.
#
# </details>

# %%
cl.tree_playground(russian, "single", "complete")

# %% [markdown]
# ## The code
#
# The loop is the one from the last lecture. This is the line that changes, as the library has it.

# %%
cl.source(cl.update_distances)


# %% [markdown]
# ## Break it: chaining
#
# Single linkage joins two clusters as soon as *any* two of their objects are near. Here are two simulated clouds, with a thin bridge between them and one stray point.
#
# **Predict.** What will single linkage make of "two clusters"?
#
# <details><summary>Answer</summary>
#
# It walks across the bridge one short step at a time, which is called **chaining**. The largest gap left is the one round the stray point, so that becomes a cluster of its own.
#
# </details>

# %%
def two_clusters(points):
    titles = {"single": "Single linkage", "complete": "Complete linkage", "ward": "Ward's method"}
    for ax, method in zip(cl.panels(3), titles, strict=True):
        labels = cl.agglomerate(points, method).cut(2)
        points.plot(ax, labels=labels, title=titles[method])
        print(f"{method:9} sizes {(labels == 0).sum()} and {(labels == 1).sum()}")


two_clusters(cl.examples.simulated("bridge"))

# %% [markdown]
# Before you throw single linkage away, give all three a pair of rings. Following a chain is now exactly what is needed, and the methods that like round, compact clusters fail.

# %%
two_clusters(cl.examples.simulated("rings"))

# %% [markdown]
# ## Ward's method
#
# Ward asks another question. Score a cluster by its **sum of squares**, the squared distances from its objects to their mean. Every merge raises the total, so **make the merge that raises it least**. For clusters with sizes $T_u$, $T_v$ and means $m_u$, $m_v$ the rise is
#
# $$\Delta = \frac{T_u T_v}{T_u + T_v} \, \lVert m_u - m_v \rVert^2.$$
#
# The table holds $\sqrt{2\Delta}$, which for two single objects is just their distance. It can be updated without going back to the points:
#
# $$d(uv, w)^2 = \frac{(T_u + T_w)\, d(u,w)^2 + (T_v + T_w)\, d(v,w)^2 - T_w\, d(u,v)^2}{T_u + T_v + T_w}.$$
#
# **Predict before you press Next.** Four points lie on a line at 0, 2, 7 and 15. After the first two merge, by how much would taking in the 7 raise the sum of squares?
#
# <details><summary>Answer</summary>
#
# The means are 1 and 7, so $\Delta = \frac{2 \cdot 1}{3} \cdot 6^2 = 24$. The table shows $\sqrt{48} \approx 6.928$.
#
# </details>

# %%
line = cl.Points([0, 2, 7, 15])
ward = cl.agglomerate(line, "ward")
cl.show(ward)

# %% [markdown]
# Books and programs draw Ward's tree on different scales: ours and SciPy's is $\sqrt{2\Delta}$, and others use $\Delta$ itself. In R, `hclust(dist(X), "ward.D2")` gives our heights; the older `"ward.D"` does not square the distances first.

# %%
from scipy.cluster.hierarchy import linkage

print(ward.heights.round(3), "our heights")
print(linkage(line.values, "ward")[:, 2].round(3), "SciPy's heights")
print((ward.heights**2 / 2).round(3), "the rises")

# %% [markdown]
# ## Break it again: an inversion
#
# The most natural rule of all seems to be the geographer's: measure between the clusters' means. That is **centroid** linkage. (**Median** linkage is its WPGMA: the new centre is halfway between the old two, whatever their sizes.)
#
# **Predict.** A and B are the nearest pair, 10 apart. Can the next merge be at less than 10?
#
# <details><summary>Answer</summary>
#
# Yes. Their mean lies between them, only 9 from C: nearer than either of them was. The second bar hangs *below* the first: an **inversion**.
#
# </details>

# %%
triangle = cl.Points([[0, 0], [10, 0], [5, 9]])
centroid = cl.agglomerate(triangle, "centroid")
left, right = cl.panels(2)
triangle.plot(left, labels=centroid.cut(2))
centroid.plot(right, k=2)
plt.show()

# %% [markdown]
# No horizontal line cuts this tree into two, although undoing the last merge still does. Single, complete, average and Ward never invert. Centroid, median and Ward also speak of means, so give them Euclidean distances only.
#
# ## Where to cut
#
# Cut by a **number** of clusters when the task fixes it: three delivery vans, say. Cut by **height** when a distance has a meaning. Otherwise look for long branches: a wide range of heights over which nothing changes.

# %%
blobs = cl.examples.simulated("blobs")
tree = cl.agglomerate(blobs, "ward")
left, right = cl.panels(2)
tree.plot(left, height=15)
blobs.plot(right, labels=tree.cut(height=15))
print("the last five merges:", tree.heights[-5:].round(1))

# %% [markdown]
# ## How faithful is the tree?
#
# A tree stands for a table of its own: the height at which each two objects first meet. This is the **cophenetic** distance. Compare it with the five-object table above.

# %%
cl.upgma(russian).cophenetic()

# %% [markdown]
# Ten different numbers have become four. Pick any three objects in this table, and the two largest of their distances are equal, because both are the height at which the outsider joins. Such a table is **ultrametric**. Only an ultrametric table can be drawn as a dendrogram without loss, and measured ones seldom are.

# %%
russian.ultrametric_violation()

# %% [markdown]
# So we ask how much was lost. The **cophenetic correlation** compares the tree's distances with the real ones; 1 means a perfect fit.

# %%
for method in ["single", "complete", "weighted", "average"]:
    fits = [cl.agglomerate(data, method).cophenetic_correlation() for data in (russian, blobs)]
    print(f"{method:9} five objects {fits[0]:.3f}   blobs {fits[1]:.3f}")

# %% [markdown]
# No linkage fits better than the average here, which is no surprise: its bars are the means of the distances that they replace. A faithful tree need not give useful clusters, though. On the rings, it was single linkage that we wanted.
#
# ## Try it
#
# Here is the four-object table with UPGMA on both sides. Take the other branch of a tie on the right, and see at which cuts the trees differ. Then edit the table until it is ultrametric. What happens to the different linkages?
#
# <details><summary>Answer</summary>
#
# Try A–B = 2, C–D = 3 and all the rest 5. Single, complete, UPGMA and WPGMA now draw one tree: between two clusters all distances are equal, so their minimum, maximum and mean are too.
#
# </details>

# %%
playground = cl.tree_playground(cl.examples.turkish(), "average", "average")
playground

# %% [markdown]
# Your edits are there in Python too. Run this again after a change.

# %%
playground.distances.ultrametric_violation() or "Ultrametric!"

# %% [markdown]
# ## Summary
#
# | Linkage | Good at | Fails by |
# |---|---|---|
# | single | long, winding shapes | chaining through noise |
# | complete | tight clusters | letting one far object decide |
# | average | keeping the distances | missing long shapes |
# | Ward | round clusters of like size | imposing them where there are none |
# | centroid, median | being easy to picture | inversions |
#
# **Common mistakes:** picking the *largest* entry to merge under complete linkage (it is always the smallest; only the update takes a maximum); comparing heights between linkages; using Ward on distances that are not Euclidean.
#
# **Now practise:** [Exercises 3](../exercises/03_linkages.ipynb).
#
# **Sources.** The two tables are those of the last lecture. The bridge, rings and blobs are simulated.
