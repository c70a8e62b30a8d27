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
# # 4. Trees from sequences
#
# Nobody saw the ancestors of today's species part ways. All we have is the DNA of their living descendants. Can we read the family tree from that? And what if one branch of the family has changed much faster than the others?
#
# After this lecture you can turn aligned sequences into distances, say when UPGMA can be trusted with them, and build a neighbour-joining tree by hand.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %%
import matplotlib.pyplot as plt

import course_lib as cl

tiny = cl.Alignment({"Ant": "ACGTTAGCATGGCTAACGTC",    # made up for this lecture
                     "Bee": "ACGTCAGCATGACTAACGTC",
                     "Fly": "ATGTCAG-ATCACTGANGTT"})
tiny

# %% [markdown]
# This is an **alignment**: the sequences are lined up so that each column, a **site**, descends from one letter of their common ancestor. A dash is a gap, where a letter was lost or the others gained one. N is a letter that could not be read.
#
# ## From letters to distances
#
# The plainest distance is **p, the share of sites that differ**. A site with a gap or an N in either sequence says nothing about that pair, so we leave it out.
#
# But p counts too little. A site that went from A to G to T shows one difference for two changes, and one that went from A to G and back shows none. If all sites change at one rate, and to each other letter equally often, the **Jukes–Cantor** formula puts the hidden changes back:
#
# $$d = -\tfrac{3}{4} \ln\left(1 - \tfrac{4}{3}\, p\right).$$
#
# **Predict before you press Next.** What is p for Ant and Fly? Which pair will the correction move most?
#
# <details><summary>Answer</summary>
#
# They differ at 6 sites of 18, not of 20: sites 8 and 17 are left out. As the farthest pair they hide the most changes, and a third becomes 0.4408. Ant and Bee only go from a tenth to 0.1073.
#
# </details>

# %%
cl.show(tiny.distances("jukes-cantor"))

# %% [markdown]
# The curve climbs without end as p nears ¾. With four letters, even two unrelated sequences agree at a quarter of their sites by chance. Sequences so far apart are **saturated**: they no longer tell how far, and the library refuses to guess.
#
# Does the correction work? With real species we could not check, so we turn to **simulated** DNA. In a tree each species is a **tip**, a **fork** is where a branch splits, and two tips from one fork are **sisters**. We let 2,000 sites evolve along a tree that we know: **A and B are sisters, C and D are sisters, and Out left the family first.**

# %%
steady = cl.examples.sequences(clock=True)
steady

# %% [markdown]
# In the simulation, A and Out are each 0.16 changes per site from their ancestor. So their true distance is 0.32. Counting finds only 0.259; the correction gives 0.3177.

# %%
print("the truth:", 0.16 + 0.16)
for model in ["p", "jukes-cantor"]:
    print(f"{model}:", round(steady.distances(model)["A", "Out"], 4))

# %% [markdown]
# ## The molecular clock
#
# If changes pile up at the same pace on every branch, distance measures time. That is the **molecular clock**. All living species are then equally far from the root, and the nearest pair really are the closest relatives. UPGMA assumes just this: it ends every tip at the same level.
#
# Now we run the simulation again with one change: **B evolves six times as fast**. The family tree is the same.

# %%
hasty = cl.examples.sequences(clock=False).distances("jukes-cantor")
hasty

# %% [markdown]
# **Predict.** Where will UPGMA put B now?
#
# <details><summary>Answer</summary>
#
# Outside everything, even Out. B is 0.3497 from its sister A, while A is only 0.1902 from its cousin C. UPGMA takes *different* to mean *long separated*.
#
# </details>

# %%
left, right = cl.panels(2)
cl.upgma(steady.distances("jukes-cantor")).plot(left, halved=True, title="With a clock: right")
cl.upgma(hasty).plot(right, halved=True, title="B is fast: wrong")
plt.setp([left, right], ylim=(0, 0.26))
plt.show()

# %% [markdown]
# The wrong tree looks as tidy as the right one, and longer sequences would not mend it. The warning is in the table. Under a clock, sisters are equally far from any outsider. Yet A is 0.3177 from Out, and B is 0.5578.
#
# ## The idea
#
# > **Join the pair that is near each other *and* far from the rest, put their fork in their place, and repeat.**
#
# This is **neighbour joining**. Two tips are **neighbours** if they hang from the same fork. A long branch makes its tip far from *everything*, and so shows up in $r(i)$, the sum of its row. With $n$ rows, we take that out and look for the smallest
#
# $$Q(i, j) = (n - 2)\, d(i, j) - r(i) - r(j).$$
#
# The pair meets at a new fork $u$. Their two branches share $d(i, j)$, unequally this time, and then $u$ needs its distance to every other row $k$:
#
# $$d(i, u) = \frac{d(i, j)}{2} + \frac{r(i) - r(j)}{2\,(n - 2)}, \qquad d(u, k) = \frac{d(i, k) + d(j, k) - d(i, j)}{2}.$$
#
# ## By hand
#
# Whole numbers are kinder for a first try. We measured this table along the branches of a made-up tree.

# %%
d = cl.Distances([[0, 7, 6, 9, 7],
                  [7, 0, 11, 14, 12],
                  [6, 11, 0, 7, 9],
                  [9, 14, 7, 0, 12],
                  [7, 12, 9, 12, 0]], names="ABCDE")

# %% [markdown]
# **Predict before you press Next.** UPGMA would start with A–C, the smallest entry. Add up the rows, and work out Q for A–C and for C–D. Which wins?
#
# <details><summary>Answer</summary>
#
# The sums of A, C and D are 29, 33 and 42. Q(A, C) = 3 × 6 − 29 − 33 = −44, but Q(C, D) = 3 × 7 − 33 − 42 = −54, the smallest of all. A and C are near only because both sit on short branches.
#
# </details>

# %%
tree = cl.neighbor_joining(d)
cl.show(tree)

# %% [markdown]
# In the finished picture only the horizontal lines have length; the vertical ones just keep the tips apart. Walk from A to D: 1 + 1 + 2 + 5 = 9, as in the table. Such path lengths are called **patristic** distances, and here all ten are exact.

# %%
tree.patristic()

# %% [markdown]
# That is no luck. A table that exactly fits some tree with no negative branch is called **additive**, and neighbour joining always finds that tree, clock or no clock.
#
# Why does Q see through a long branch? **Predict.** We stretch B's branch by 100, which adds 100 to each of its distances. What happens to Q?
#
# <details><summary>Answer</summary>
#
# Every entry falls by 200, so the same pair wins. In a pair without B, both sums rise by 100. In a pair with B, 3 × d rises by 300, but the sums rise by 400 and 100.
#
# </details>

# %%
stretched = d.values.copy()
stretched[1, [0, 2, 3, 4]] += 100
stretched[[0, 2, 3, 4], 1] += 100
cl.neighbor_joining(stretched).steps[0].q

# %% [markdown]
# ## Where is the root?
#
# Giving up the clock has a price. Distances say which tips are neighbours, but not which way time ran: the tree is **unrooted**. The player had to hang it from somewhere, so here is a fairer picture of the same tree. The ancestor could lie on any of its seven branches.

# %%
tree.plot(radial=True)
plt.show()

# %% [markdown]
# To find the root, biologists add an **outgroup**, a species known on other grounds to have left the family first. Back to the sequences that fooled UPGMA.

# %%
family = cl.neighbor_joining(hasty)
left, right = cl.panels(2)
family.plot(left, outgroup="Out", title="Rooted on Out: the true tree")
family.plot(right, outgroup="B", title="Rooted on B: the same branches")
plt.show()

# %% [markdown]
# On the left B is back beside A, on a branch six times as long, just as we simulated it. The right-hand picture is the *same* unrooted tree, picked up by another branch, and it tells another history. The table cannot choose between them. Nor does it say where on the outgroup's branch the root lies; we draw it halfway.
#
# ## The code
#
# The loop is that of UPGMA, with Q in place of the distance. A fork is named by its Newick text, so the last name is the whole tree.

# %%
from itertools import combinations


def my_neighbor_joining(distances):
    rows = list(distances.names)
    d = {(i, j): distances[i, j] for i in rows for j in rows}
    while (n := len(rows)) > 2:
        r = {i: sum(d[i, k] for k in rows if k != i) for i in rows}
        q = {(i, j): (n - 2) * d[i, j] - r[i] - r[j] for i, j in combinations(rows, 2)}
        i, j = min(q, key=q.get)
        to_i = d[i, j] / 2 + (r[i] - r[j]) / (2 * (n - 2))
        u = f"({i}:{to_i:g},{j}:{d[i, j] - to_i:g})"
        rows = [k for k in rows if k not in (i, j)]
        for k in rows:
            d[u, k] = d[k, u] = (d[i, k] + d[j, k] - d[i, j]) / 2
        rows.append(u)
    last, fork = rows
    return f"{fork[:-1]},{last}:{d[last, fork]:g});"  # the last row joins the last fork


print(my_neighbor_joining(d))
print(tree.newick())

# %% [markdown]
# The two lines list the same branches in a different order. The outer brackets hold three parts, not two: that is how Newick text says *unrooted*. To check one line of your own working, call a single step. Rows count from 0, so C and D are 2 and 3.

# %%
print("Q(C, D):", cl.q_table(d)[2, 3])
print("from C and D to u1:", cl.branch_lengths(d, 2, 3))
print("from u1 to A, B and E:", cl.distances_to_fork(d, 2, 3))

# %% [markdown]
# SciPy and scikit-learn have no neighbour joining. In practice you would use Biopython's `DistanceTreeConstructor().nj`, `nj` in R's ape, or PHYLIP's `neighbor`. Their pictures may hang from another fork, so compare the neighbours and the lengths, not the looks.
#
# ## Break it: a negative branch
#
# Measured distances are rarely quite additive. **Predict before you press Next.** In this table B–C is 7. How far is it from B to C by way of A? What will that do to A's branch?
#
# <details><summary>Answer</summary>
#
# Only 2 + 3 = 5. In a tree, a detour to A costs twice A's branch. This one *saves* 2, so the branch must be −1.
#
# </details>

# %%
odd = cl.Distances([[0, 2, 3, 3],
                    [2, 0, 7, 7],
                    [3, 7, 0, 4],
                    [3, 7, 4, 0]])
cl.show(cl.neighbor_joining(odd))

# %% [markdown]
# No lineage undergoes −1 changes. A slightly negative branch usually means a very short one, plus noise; a large one means that the distances do not suit a tree. Some programs quietly set it to zero. We keep it, and draw it pointing backwards, so that you see the warning.
#
# ## Try it: how much DNA is enough?
#
# Short sequences give noisy distances. We cut the alignment with the fast B into pieces, build a tree from each, and count how often A and B come out as sisters. **Predict** what more sites will do for each method. Then try `clock=True`.

# %%
import re

dna = cl.examples.sequences(clock=False)


def piece(start, sites):
    letters = {name: dna[name][start:start + sites] for name in dna.names}
    return cl.Alignment(letters).distances("jukes-cantor")


def has_sisters(newick):
    return re.search(r"\(A:[^,]+,B:", newick) is not None


for sites in [50, 100, 250, 500]:
    tables = [piece(start, sites) for start in range(0, dna.sites, sites)]
    joining = sum(has_sisters(cl.neighbor_joining(t).rooted("Out").newick()) for t in tables)
    upgma = sum(has_sisters(cl.upgma(t).newick()) for t in tables)
    print(f"{sites:3} sites, {len(tables):2} pieces: neighbour joining {joining:2}, UPGMA {upgma}")

# %% [markdown]
# With 50 sites, neighbour joining finds the sisters in only 26 of the 40 pieces; with 250, in every piece. Its errors are noise, and more data cures them. UPGMA is right only by accident, and more data takes even that away: its error lies in its assumption.
#
# ## Summary
#
# - p is the share of compared sites that differ. Jukes–Cantor adds the hidden changes, as long as p is below ¾.
# - UPGMA assumes a molecular clock. Without one, the nearest pair need not be sisters.
# - Neighbour joining picks the smallest Q. On an additive table it finds the true tree, however long a branch is; on noisy distances it can fail.
# - Its tree is unrooted: the root comes from an outgroup. A negative branch warns that no real tree fits.
#
# **Common mistakes:** counting gaps as differences; keeping the old n or the old row sums after a join; taking the Q nearest to zero for the smallest; carrying Q, not d, into the next table; reading the left end of an unrooted tree as the ancestor.
#
# **Now practise:** [Exercises 4](../exercises/04_trees_from_sequences.ipynb).
#
# **Sources.** The correction is Jukes and Cantor's (1969). Neighbour joining is Saitou and Nei's (1987), in the form that Studier and Keppler gave it (1988). All sequences here are made up or simulated; the recipe is `tools/simulate_sequences.py` in the course's repository.
