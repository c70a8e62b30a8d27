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
# # 2. UPGMA: from a table of distances to a tree
#
# Five samples lie on the bench, and all we know is how different each is from each of the others. Which belong together? And which of those groups belong together in turn?
#
# After this lecture you can build a UPGMA tree by hand, handle a tie, and explain why two correct programs may print different trees for one table.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %%
import matplotlib.pyplot as plt

import course_lib as cl

russian = cl.examples.russian()
russian

# %% [markdown]
# This is a **distance table**. A small number means that two objects are alike: objects 1 and 2 are 2.06 apart, objects 1 and 4 are 6.32 apart. The diagonal is zero and the lower half mirrors the upper, so only ten numbers matter.
#
# ## The idea
#
# > **Merge the two nearest clusters, work out how far the new cluster is from the rest, and repeat until one is left.**
#
# At first every object is a cluster of its own. Finding the nearest pair is easy: look for the smallest entry. But once two objects are one cluster, how far is *that* from a third?
#
# UPGMA answers: the **average distance between their objects**. We need not go back to the objects to find it. If clusters $u$ and $v$ hold $T_u$ and $T_v$ objects, then for any other cluster $w$
#
# $$d(uv,\, w) = \frac{T_u \, d(u, w) + T_v \, d(v, w)}{T_u + T_v}.$$
#
# ## By hand
#
# **Predict before you press Next.** Which pair merges first? How far is the new cluster from object 3?
#
# <details><summary>Answer</summary>
#
# Objects 1 and 2, at 2.06. Each is a cluster of size one, so the distance to 3 is the plain mean of 4.03 and 3.5, which is 3.765.
#
# </details>

# %%
tree = cl.upgma(russian)
cl.show(tree)

# %% [markdown]
# The picture is a **dendrogram**. Each bar joins two clusters at the height of their distance, so low bars mean close relatives. Left and right mean nothing: you can swap the two sides of any bar, and it is still the same tree.
#
# Something happened at the first merge that is easy to miss. Objects 1 and 5 were only 2.08 apart, the second smallest entry. Why were they not merged second? Look at the table after the first merge.

# %%
tree.steps[0].after

# %% [markdown]
# The entry 2.08 is gone. Object 1 now comes with object 2, which is far from 5, and their average distance to 5 is 3.755. **Always search the newest table.**
#
# The sizes first matter at the third merge, when the pair {1,2} takes in the single object 5. Here is the table just before it.

# %%
tree.steps[2].before

# %% [markdown]
# **Predict.** {1,2} is 4.4925 from {3,4}, and 5 is 4.23 from {3,4}. Will the new distance lie halfway between the two?
#
# <details><summary>Answer</summary>
#
# No. {1,2} speaks for two objects and 5 for one, so the result is nearer to 4.4925: it is (2 × 4.4925 + 1 × 4.23) / 3 = 4.405.
#
# </details>

# %% [markdown]
# We claimed that the formula gives the average distance between the objects. Let us check, with the six original distances from 1, 2 and 5 to 3 and 4.

# %%
six = [russian[a, b] for a in "125" for b in "34"]
print(f"the mean of {six} is {sum(six) / 6:g}")

# %% [markdown]
# ## From a tree to groups
#
# A tree holds every number of clusters at once. To get groups, **cut** it with a horizontal line: each branch that the line crosses is one cluster.

# %%
left, right = cl.panels(2)
tree.plot(left, k=2, title="Cut into two clusters")
tree.plot(right, k=3, title="Cut into three clusters")
plt.show()

# %% [markdown]
# Which cut is better? A common rule is to cut through the longest stretch between two merges. Nothing happens between 2.25 and 3.755, which speaks for three clusters. But remember how narrowly 2.06 beat 2.08: the tidy picture does not show that object 1 very nearly went with 5.
#
# ## The code
#
# Here is the whole method. The table is a dictionary from pairs of clusters to their distance, and a cluster is a tuple of names. Find the sentence from the top of the lecture in it.

# %%
from itertools import combinations


def my_upgma(distances):
    clusters = [(name,) for name in distances.names]
    d = {(u, v): distances[u[0], v[0]] for u in clusters for v in clusters}
    while len(clusters) > 1:
        u, v = min(combinations(clusters, 2), key=d.get)
        print(f"merge {u} and {v} at {d[u, v]:g}")
        clusters = [w for w in clusters if w not in (u, v)]
        for w in clusters:
            total = len(u) * d[u, w] + len(v) * d[v, w]
            d[u + v, w] = d[w, u + v] = total / (len(u) + len(v))
        clusters.append(u + v)


my_upgma(russian)

# %% [markdown]
# The player runs on the same formula. The library keeps it in one small function, which you can call to check a line of your own working.

# %%
print(cl.update_distances(4.4925, 4.23, size_u=2, size_v=1).round(5))

# %% [markdown]
# In practice you would call SciPy, where UPGMA is named `"average"`. Each row is a merge: two cluster numbers, their distance and the new size. Objects count from 0, and new clusters carry on from 5.
#
# Give it the **condensed** table, the upper triangle as one list. It would treat the rows of a square table as points, and build the wrong tree.

# %%
from scipy.cluster.hierarchy import linkage

print(linkage(russian.condensed(), "average"))

# %% [markdown]
# ## Break it: ties
#
# Our second table looks easier: four objects and whole numbers.

# %%
turkish = cl.examples.turkish()
turkish

# %% [markdown]
# **Predict before you press Next.** Which pair merges first?
#
# <details><summary>Answer</summary>
#
# The method does not say. A–B and A–C are both 2, and either is right. Watch for a second tie at the next merge.
#
# </details>

# %%
cl.show(cl.upgma(turkish))

# %% [markdown]
# A program must choose somehow. **Our rule:** a new cluster goes to the end of the table, and the first smallest entry in reading order wins. Other choices are just as correct, and here they are not harmless. Following every branch of the two ties gives three different trees.

# %%
titles = ["AB, then CD", "AB, then ABC", "AC, then ABC"]
for ax, title, option in zip(cl.panels(3), titles, cl.all_trees(turkish), strict=True):
    option.plot(ax, k=2, title=title).set_ylim(-0.2, 6)

# %% [markdown]
# Cut into two clusters, the first tree pairs C with D, and the other two leave D on its own. The data did not decide that; the tie rule did.
#
# To follow another branch yourself, name two objects whose clusters should win a tie.

# %%
cl.upgma(turkish, prefer=[("B", "C")])

# %% [markdown]
# ### Why SciPy and R print another tree
#
# SciPy ends at 5.333, not at our 4.75.

# %%
print(linkage(turkish.condensed(), "average").round(3))

# %% [markdown]
# Nobody is wrong. We move the new cluster AB to the end of the table, so at the second tie we meet C–D first. SciPy and R's `hclust` search in other orders, and here both meet AB–C first. That is the middle tree. R's `agnes` differs at the first tie already, and builds the right-hand one.
#
# ```r
# D <- matrix(c(0, 2, 2, 7,
#               2, 0, 4, 6,
#               2, 4, 0, 3,
#               7, 6, 3, 0), nrow = 4,
#             dimnames = list(LETTERS[1:4], LETTERS[1:4]))
#
# tree <- hclust(as.dist(D), method = "average")        # AB, then ABC
# tree$height                                           # 2, 3, 5.333
# plot(tree, hang = -1)
#
# cluster::agnes(as.dist(D), method = "average")$merge  # AC, then ABC
# hclust(as.dist(D), method = "mcquitty")$height        # WPGMA of AB, then ABC: also 4.75
# ```
#
# When your tree and a program's differ, look for a tie before you look for a mistake.
#
# ## UPGMA or WPGMA?
#
# It is tempting to forget the sizes and take the plain mean of the two old distances:
#
# $$d(uv,\, w) = \frac{d(u, w) + d(v, w)}{2}.$$
#
# That is a real method too, but a different one: **WPGMA**. On the five objects it ends at 4.36125 where UPGMA ends at 4.405.

# %%
left, right = cl.panels(2)
cl.upgma(russian).plot(left, title="UPGMA").set_ylim(0, 5)
cl.wpgma(russian).plot(right, title="WPGMA").set_ylim(0, 5)
plt.show()

# %%
cl.wpgma(russian)

# %% [markdown]
# The names seem to be the wrong way round. UPGMA is the **U**nweighted **P**air **G**roup **M**ethod with **A**rithmetic mean, yet its formula is the weighted average (*ağırlıklı ortalama* in Turkish classes). The names speak of the *objects*:
#
# | | The formula | The weight of objects 1, 2 and 5 in {1,2,5} | SciPy | R |
# |---|---|---|---|---|
# | **U**PGMA | uses the sizes | ⅓, ⅓, ⅓: **u**nweighted | `"average"` | `"average"` |
# | **W**PGMA | ignores them | ¼, ¼, ½: **w**eighted | `"weighted"` | `"mcquitty"` |
#
# **Predict.** You have written WPGMA by mistake, and you test it on the four-object table with our tie rule. Will the test catch it?
#
# <details><summary>Answer</summary>
#
# No. A joins B and C joins D: only clusters of equal size merge, and then the two formulas agree. A good test merges unequal clusters before the last step.
#
# </details>

# %%
print("UPGMA", cl.upgma(turkish).heights)
print("WPGMA", cl.wpgma(turkish).heights)

# %% [markdown]
# ## d or d/2?
#
# A statistician draws each bar at the merge distance $d$. A biologist draws it at $d/2$: if two species are 2 apart, each has travelled 1 from their common ancestor, and the path from tip to tip adds up to the distance at which they merged. The tree is the same; only the ruler changes.

# %%
left, right = cl.panels(2)
cl.upgma(turkish).plot(left, title="Bars at d").set_ylim(0, 5.3)
cl.upgma(turkish).plot(right, halved=True, title="Bars at d / 2").set_ylim(0, 5.3)
plt.show()

# %% [markdown]
# Tree programs exchange the second kind as **Newick** text, with each branch's length after a colon. From A to the root is 1 + 1.375, from C it is 1.5 + 0.875. Both make half of 4.75. In an exam, say which height you use.

# %%
cl.upgma(turkish).newick()

# %% [markdown]
# ## Try it
#
# Here A–C is just below 2, so the first tie is gone. Predict the tree, then step through it. Can you change one entry of the original table so that only the *first* of the three trees is possible?
#
# <details><summary>Answer</summary>
#
# With 1.9 the tree is AC, then ABC. For the first tree, one way is to raise A–C a little. Then A–B wins outright, and AB–C rises above 3, which removes the second tie as well.
#
# </details>

# %%
mine = cl.Distances([[0, 2, 1.9, 7],
                     [2, 0, 4, 6],
                     [1.9, 4, 0, 3],
                     [7, 6, 3, 0]], names=["A", "B", "C", "D"])
cl.show(cl.upgma(mine))

# %% [markdown]
# ## Summary
#
# - UPGMA merges the nearest pair, and measures between clusters by the average distance between their objects.
# - The update weights the two old distances by the clusters' sizes. Without the sizes it is WPGMA.
# - A tie allows more than one right tree, and programs choose differently.
# - Bars stand at $d$ in statistics and at $d/2$ in phylogenetics.
#
# **Common mistakes:** searching an old table; taking the plain mean when the sizes differ; putting $d/2$ into the table; skipping a zero off the diagonal (two identical objects merge first).
#
# **Now practise:** [Exercises 2](../exercises/02_upgma.ipynb).
#
# **Sources.** The five-object table is from a Russian tutorial, *Метод невзвешенного попарного среднего*; the four-object table is from a Turkish lecture on UPGMA in R.
