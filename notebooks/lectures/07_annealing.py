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
# # 7. Simulated annealing: getting worse in order to get better
#
# k-means only ever goes downhill, so it ends in whichever valley it starts above. Here it is twice on the same 150 simulated points. How could a search climb out of the valley on the left?
#
# After this lecture you can work an annealing trial by hand, say what the temperature does, and choose a cooling schedule.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %%
import course_lib as cl

cloud = cl.examples.annealing_problem(3)
for ax, seed in zip(cl.panels(2), [4, 2], strict=True):
    run = cl.kmeans(cloud, 6, "random", seed)
    run.plot(ax, title=f"Sum of squares {run.sse:.1f}")

# %% [markdown]
# ## The idea
#
# A smith who wants a metal free of flaws heats it and lets it cool slowly. While it is hot, its atoms can jump out of a bad arrangement; as it cools, they settle into a good one. That is annealing, and we can imitate it:
#
# > **Propose a small random change. If it is better, take it. If it is worse, take it sometimes, and less often as time goes on.**
#
# We follow a paper by Tunçhan Cura. Most numbers in our copy of it are unreadable, so the method is the paper's, but **every constant, data set and result here is ours**.
#
# ## The model
#
# We want $K$ clusters of $N$ objects. Let $w_{ik}$ be 1 if object $i$ is in cluster $k$, and 0 if not. The **energy** to minimise is the sum of squares that we know from k-means:
#
# $$E = \sum_{k=1}^{K} \sum_{i=1}^{N} w_{ik} \lVert x_i - m_k \rVert^2, \qquad m_k = \frac{\sum_i w_{ik}\, x_i}{\sum_i w_{ik}}.$$
#
# Every object is in exactly one cluster, $\sum_k w_{ik} = 1$, and no cluster is empty, $\sum_i w_{ik} \ge 1$. Why not simply try every grouping that obeys these rules? Count them.

# %%
from scipy.special import stirling2

for n, k in [(6, 2), (16, 3), (150, 6)]:
    print(f"{n:3} objects in {k} clusters: {float(stirling2(n, k, exact=True)):.3g} groupings")

# %% [markdown]
# The last number has 114 digits. We shall have to search, and we begin with six objects, where we can follow every move.
#
# ## A solution and its neighbours
#
# The paper writes a solution as a **$K \times N$ matrix**. A row is a cluster, and a cell holds an object's number, or 0 if it is vacant. The order within a row means nothing. The first solution is random.

# %%
six = cl.Points([[1, 1], [2, 1], [1, 2], [5, 4], [6, 4], [5, 5]], names="123456")
run = cl.anneal(six, k=2, seed=3, temperature=8, cooling=0.5, final_temperature=1,
                trials=4, improve_probability=0, return_probability=0)
print(run.steps[0].matrix, f"has energy {run.steps[0].energy:.2f}")

# %% [markdown]
# To get a **neighbour**, swap two random cells in different rows. That one rule makes two kinds of change:
#
# - an object and a 0: the object **moves** to the other cluster;
# - two objects: they **exchange** clusters.
#
# Two zeros would change nothing, so we draw again. A swap that empties a row is always refused. Only two rows change, so the change in energy, $\Delta = E_\text{new} - E_\text{old}$, is quick to work out.
#
# ## The acceptance rule
#
# At **temperature** $t$ we accept the neighbour with probability
#
# $$P = \min\left(1,\; e^{-\Delta / t}\right).$$
#
# To decide, draw a random number between 0 and 1, and accept if it is below $P$.
#
# **Predict before you move the slider.** A neighbour is worse by $\Delta = 2$. About how often is it accepted at $t = 100$? At $t = 2$? At $t = 0.1$?
#
# <details><summary>Answer</summary>
#
# Almost always (0.980), about one time in three (0.368), and practically never. Only the ratio $\Delta / t$ counts: the temperature is the size of a climb that passes about a third of the time.
#
# </details>

# %%
cl.temperature_slider()

# %% [markdown]
# ## By hand
#
# Now the six objects, trial by trial. We make four trials at each of the temperatures 8, 4, 2 and 1. The ring marks an object that would change cluster, and its arrow is solid if the swap is accepted.
#
# **Predict before you press Next.** The first trial proposes $\Delta = 1.333$ at $t = 8$. Is it likely to pass?
#
# <details><summary>Answer</summary>
#
# Yes: $e^{-1.333/8} \approx 0.8465$. In fact the first three trials all go uphill, and all pass. Compare them with the last three.
#
# </details>

# %%
cl.show(run)

# %%
run.steps[1]

# %% [markdown]
# The grey line, the current energy, goes up as well as down. The blue line, the best so far, only falls. Since the search may wander away from a good solution, we **remember the best one** and give that as the answer.
#
# ## The code
#
# The rule is two short functions, the same two that the player's run called.

# %%
cl.source(cl.acceptance_probability, cl.accept)

# %% [markdown]
# Around them goes a double loop: some trials, then a lower temperature. To keep it short, this version only moves objects, and keeps a list of cluster numbers in place of the matrix.

# %%
from random import Random


def my_anneal(points, k, t, cooling=0.9, trials=30, seed=0):
    draw = Random(seed).random
    labels = [i % k for i in range(len(points))]
    best = energy = cl.sum_of_squares(points, labels)
    while t > 0.01:
        for _ in range(trials):
            neighbour = labels.copy()
            neighbour[int(draw() * len(points))] = int(draw() * k)
            delta = cl.sum_of_squares(points, neighbour) - energy
            if len(set(neighbour)) == k and cl.accept(delta, t, draw()):
                labels, energy = neighbour, energy + delta
                best = min(best, energy)
        t *= cooling
    return best


sixteen = cl.examples.annealing_problem(1)
print(f"ours {my_anneal(sixteen, 3, t=8):.2f}, the library's {cl.anneal(sixteen, 3).sse:.2f}")

# %% [markdown]
# scikit-learn has no annealing for clusters, and SciPy's `dual_annealing` searches over real numbers, not groupings. People write this loop themselves, because the neighbour has to suit the problem.
#
# ## Cooling
#
# After each round of trials the temperature is multiplied by a **cooling factor** a little below 1. A temperature has the units of the energy, so no fixed number suits all data. We start at the mean squared distance of the objects from their overall mean, and stop at a thousandth of that.
#
# Here are the 150 points. Press play: first the colours churn, then regions appear, and at last only the borders flicker.

# %%
plain = {"improve_probability": 0, "return_probability": 0}
cl.show(cl.anneal(cloud, 6, seed=1, **plain))


# %% [markdown]
# ## Break it: too fast, too cold, too hot
#
# One run of a random method proves little, so we make five of each kind and list the energies that they reach.
#
# **Predict.** Which is worse: a search that is always cold, or one that is always hot?

# %%
def report(name, **settings):
    runs = [cl.anneal(cloud, 6, seed, **settings) for seed in range(5)]
    energies = "  ".join(f"{sse:5.1f}" for sse in sorted(run.sse for run in runs))
    print(f"{energies}   {name} ({runs[0].trials} trials)")


report("cooling 0.9", cooling=0.9, **plain)
report("cooling 0.3", cooling=0.3, **plain)
report("always cold", temperature=0.001, final_temperature=0.001, trials=39600, **plain)
report("always hot", temperature=10, final_temperature=10, trials=39600, **plain)

# %% [markdown]
# <details><summary>Answer</summary>
#
# Always hot, by far. It accepts nearly everything, so it is a random walk and ends above 500. Always cold is a downhill search like k-means: decent, but dependent on its start.
#
# </details>

# %% [markdown]
# Slow cooling reaches 109.3 in three runs of five. It is not a guarantee, and it is not cheap. A fast schedule makes far fewer trials, but pays for it in every run.
#
# ## The improvement operator
#
# Near the end, perhaps a single object is in the wrong cluster, and a random swap will seldom pick just that one. So the paper adds two devices, each used with a small probability after a trial:
#
# - the **improvement operator** goes through *all* pairs of cells in different rows, and keeps every swap that lowers the energy;
# - the **return** jumps back to the best solution so far.
#
# Here is a short run with both. Look for the cliffs in the energy, and step to one.

# %%
cl.show(cl.anneal(cloud, 6, seed=0, trials=3))

# %% [markdown]
# In the next four rows the return is always on, so the third differs from "cooling 0.9" above.
#
# **Predict.** The operator only ever lowers the energy. Can a run be worse for having it?

# %%
report("short, operator off", trials=10, improve_probability=0)
report("short, operator on", trials=10)
report("long, operator off", improve_probability=0)
report("long, operator on")

# %% [markdown]
# <details><summary>Answer</summary>
#
# Yes. It rescues a short run, which has too few trials to tidy up by itself. The long runs gain nothing from it, and three of these five end worse: the operator can reach a poor local minimum early, that becomes the best so far, and the return leads back there. Five runs are too few to rank the two long settings, though. Try thirty.
#
# </details>

# %% [markdown]
# Count the cost, too: one pass of the operator examines thousands of swaps that are not counted as trials.
#
# ## Try it
#
# Race annealing against k-means from the same random groups. Press play, then change the settings. How fast can you cool and still win? Does a hotter start help? Try a few new starts before you decide.

# %%
cl.annealing_playground(cloud, 6)

# %% [markdown]
# Last, here is the rectangle that trapped k-means at 16, started in that very trap and far too cold to climb. It gets out all the same. Step through it and find out how.
#
# <details><summary>Answer</summary>
#
# No climb is needed. k-means asks whether an object is nearer to another centre *as the centres stand*. A swap asks what the energy would be *after the centres follow*. A local minimum is only local for a given kind of neighbour.
#
# </details>

# %%
cl.show(cl.anneal(cl.examples.rectangle(), 2, start=[0, 1, 0, 1],
                  temperature=0.01, final_temperature=0.01, trials=8, **plain))

# %% [markdown]
# ## Summary
#
# - Annealing minimises the same sum of squares as k-means, by random swaps in a solution matrix.
# - A better neighbour is always accepted, a worse one with probability $e^{-\Delta/t}$.
# - Hot explores and cold polishes; slow cooling does one after the other. Keep the best solution seen.
# - The improvement operator rescues a short run, and need not help a long one. Judge any such device over several seeds.
#
# **Common mistakes:** taking old minus new for $\Delta$; rejecting every uphill move; accepting when the number drawn is *above* $P$; reporting the last solution in place of the best.
#
# **Now practise:** [Exercises 7](../exercises/07_annealing.ipynb).
#
# **Source.** Tunçhan Cura (Istanbul University), *A Simulated Annealing Algorithm Approach to Clustering*. The simulated points follow our reconstruction of its test problems.
