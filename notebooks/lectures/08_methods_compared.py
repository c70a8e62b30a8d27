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
# # 8. Methods compared: how good is good?
#
# Two methods have split the same 16 simulated points into three clusters, and they disagree. The lower sum of squares wins. But is the winner the best there is, or only the better of two poor answers?
#
# After this lecture you can find a proven optimum for a small problem, measure any method by its gap, run a fair experiment, and say why a good neighbour matters more than a long search.

# %% [markdown] tags=["notebook-only"]
# *Choose **Run ▸ Run All Cells** to bring the players to life.*

# %%
import matplotlib.pyplot as plt

import course_lib as cl

problem = {number: cl.examples.annealing_problem(number) for number in (1, 2, 3, 4)}
sixteen = problem[1]
by_tree = cl.agglomerate(sixteen, "average").cut(3)
by_kmeans = cl.kmeans(sixteen, 3).labels
for ax, name, labels in zip(cl.panels(2), ["Average linkage", "The k-means method"], [by_tree, by_kmeans], strict=True):
    sixteen.plot(ax, labels=labels, title=f"{name}: {cl.sum_of_squares(sixteen, labels):.2f}")

# %% [markdown]
# ## The exact optimum
#
# To be sure, we must rule out every other grouping, and there are seven million. We need not visit them one by one:
#
# > **The first object is in some cluster. Whichever that is, the other objects must be split as well as they can be.**
#
# Write $\text{cost}(C)$ for the sum of squares of one cluster, and $\text{best}(S, j)$ for the least sum of squares of the objects $S$ in $j$ clusters. Then
#
# $$\text{best}(S, j) = \min_{C} \big[\, \text{cost}(C) + \text{best}(S - C,\; j - 1) \,\big],$$
#
# where $C$ runs over the subsets of $S$ that hold its first object. Five points on a line are enough to try it by hand.
#
# **Predict before you press Next.** A, B, C, D and E stand at 0, 2, 6, 10 and 11, and we want two clusters. C is as far from B as from D. Which side does it join?

# %%
five = cl.Points([0, 2, 6, 10, 11])
cl.show(cl.exact(five, 2))

# %% [markdown]
# <details><summary>Answer</summary>
#
# The right. A and B cost 2 and the other three cost 14, which makes 16. With C on the left, the total is 18.67 + 0.5 = 19.17. What counts is the distance to a cluster's *mean*, not to its nearest member.
#
# </details>

# %%
cl.exact(five, 2).steps[0]

# %% [markdown]
# The formula is nearly a program already. The same leftover objects turn up again and again, so we let `cache` remember each answer. Solving each smaller problem only once is called **dynamic programming**.

# %%
from functools import cache
from itertools import combinations


def cost(cluster):
    return cl.sum_of_squares(five.values[list(cluster)], [0] * len(cluster))


@cache
def best(objects, j):
    if j == 1:
        return cost(objects)
    first, *others = objects
    clusters = [{first, *joining} for size in range(len(objects) - j + 1)
                for joining in combinations(others, size)]
    return min(cost(cluster) + best(objects - cluster, j - 1) for cluster in clusters)


print([round(best(frozenset(range(5)), j), 2) for j in (1, 2, 3)])

# %% [markdown]
# Those are the optima for one, two and three clusters. `cl.exact` does the same with whole tables at a time, which is quick enough for our 16 points. Neither opening picture was the best.

# %%
optimum = cl.exact(sixteen, 3)
print(f"The best of {optimum.groupings} groupings: {optimum.sse:.2f}")
optimum.plot()
plt.show()

# %% [markdown]
# Why not always do this? We try every $S$ with every $C$. An object is in $C$, in $S - C$ or outside $S$: three choices, so **one more object triples the work**. Twenty objects take a second or two; at that rate thirty would take about a day, and fifty some millions of years. So `exact` stops at twenty.

# %%
try:
    cl.exact(problem[2], 3)
except cl.DataError as refusal:
    print(refusal)

# %% [markdown]
# ## The experiment
#
# Tunçhan Cura's paper tests its annealing on four simulated problems, against the solver Lingo and three methods of SPSS. Those programs are commercial, so we use open **stand-ins**. One is new to us: Birch sums the points up as small clumps, and then merges those. Most numbers in our copy of the paper are unreadable: the plan is the paper's, but **every data set and result here is ours**.
#
# A method's **gap** says how far above the optimum it ends:
#
# $$\text{gap} = \frac{\text{its sum of squares} - \text{the optimum}}{\text{the optimum}}.$$
#
# One run of a random method proves little, so each gets three seeds. We also enter a rival that costs next to nothing: run k-means ten times, and keep the best. In the player, a ring marks each object that the optimum puts in another cluster.

# %%
methods = ["average", "birch", "kmeans", "restarts", "anneal"]
cl.show(cl.compare(sixteen, 3, seeds=3, methods=["exact", *methods]))

# %% [markdown]
# Annealing finds the optimum every time, and so do the restarts. Average linkage and Birch miss it, but be fair to them: neither sets out to minimise the sum of squares. We are judging them by their rivals' rule.
#
# The other three problems are too large for a proof. There we measure from the **best found** by any run, so the true gaps can only be as large or larger.

# %%
ks = {2: 3, 3: 6, 4: 6}
results = {number: cl.compare(problem[number], k, seeds=3, methods=methods) for number, k in ks.items()}
for ax, (number, result) in zip(cl.panels(3), results.items(), strict=True):
    result.best.plot(ax, title=f"Problem {number} (simulated)")

# %% [markdown]
# **Predict.** Annealing makes many thousands of trials and can climb out of a valley. Ten runs of k-means can only go downhill. Which has the smaller mean gap on problems 3 and 4?

# %%
from IPython.display import display

for result in results.values():
    display(result.without_times())

# %% [markdown]
# <details><summary>Answer</summary>
#
# The restarts: 0.04% against 2.92% on problem 3, and 1.51% against 3.52% on problem 4. Annealing reaches the best value in two runs of three, but its third run misses badly. It does beat average linkage and Birch on every problem. Three seeds are too few to rank close rivals, but they show that annealing is no guarantee.
#
# </details>

# %% [markdown]
# A mean hides the spread, so look at the runs themselves. Each dot below is one, and the scale grows tenfold from mark to mark. On the right is the time that a run took on this machine.

# %%
results[4].plot(title="Problem 4")
plt.show()

# %% [markdown]
# ## Where the paper's annealing loses
#
# Annealing is by far the slowest, and one of its runs is still far from the best. Here is that run beside the best one. What would it take to turn the left picture into the right?

# %%
stuck = max((step.solution for step in results[4].steps if step.method == "anneal"), key=lambda run: run.sse)
for ax, run in zip(cl.panels(2), [stuck, results[4].best], strict=True):
    run.plot(ax, title=f"Sum of squares {run.sse:.1f}")

# %% [markdown]
# It is not a matter of a few objects on a border. The stuck run spends three centres on the right-hand side and only one on the thin column, where the best has two and two. A whole **centre is in the wrong place**. To get it across, dozens of objects must change cluster one by one, uphill for much of the way, and a cooled search will not make such a climb. The acceptance rule is sound. The step to a neighbour is too small.
#
# ## Annealing over centres
#
# So keep the rule and change the neighbour:
#
# > **Let one centre jump to an object. Let k-means tidy up. Accept or reject the result as before.**
#
# Two weighted draws make a jump worth trying. The object is drawn by its squared distance from its centre, as in k-means++, so badly served places are likelier. And the less a centre would be missed, the likelier it is to be the one that goes.
#
# **Predict before you press Next.** We start in the very trap above. How many trials will it take to get out: a few, hundreds, or thousands?

# %%
escape = cl.anneal_centers(problem[4], 6, start=stuck.centers, trials=24)
cl.show(escape)

# %%
for step in escape.steps[:7]:
    print(f"after trial {step.trial}: energy {step.energy:.1f}, best {step.best:.1f}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# Three. The first trial goes slightly uphill, and the third takes a centre from the crowded right to the thin column: the energy falls from 496.3 to 448.9. That one trial does what the paper's method did not do in its whole run.
#
# </details>

# %% [markdown]
# Here is the neighbour as the library has it. `polish` runs rounds of k-means and then moves single objects while that pays; a jump that has clearly failed is not polished.

# %%
from course_lib.algorithms.center_annealing import jump

cl.source(jump)

# %% [markdown]
# The search is heated and cooled three times, and the best solution seen is the answer. Is it worth the trouble? Give it the two problems that troubled the paper's method, the same three seeds, and only 100 trials.

# %%
for number in (3, 4):
    runs = [cl.anneal_centers(problem[number], 6, seed, trials=100) for seed in range(3)]
    print(f"problem {number}:", *(f"{run.sse:.1f}" for run in runs))

# %% [markdown]
# ## In practice: restarts
#
# All six runs reach the best value that we know. Still, most people simply restart k-means, which scikit-learn calls `n_init`, and with six clusters that came close. A restart must get *every* centre right at once, though, while a jump keeps what is right and mends one thing.
#
# **Predict.** What happens to the restarts when we ask for 20 clusters?

# %%
many = cl.compare(problem[4], 20, seeds=3, methods=["kmeans", "restarts", "anneal_centers"])
many.without_times()

# %% [markdown]
# <details><summary>Answer</summary>
#
# They fall behind: no run reaches the best, and their mean gap is 3.09%. Annealing over centres finds 118.7 with all three seeds. That agreement is good evidence, but it is no proof.
#
# </details>

# %% [markdown]
# Is that a fair race? Annealing took far longer than ten restarts. So give scikit-learn just as much time as one annealing run had. This cell depends on the speed of your machine.

# %%
# NBVAL_IGNORE_OUTPUT
from time import perf_counter

from sklearn.cluster import KMeans

seconds, found = many.scores["anneal_centers"].seconds, []
deadline = perf_counter() + seconds
while perf_counter() < deadline:
    found.append(KMeans(20, n_init=1, random_state=len(found)).fit(problem[4].values).inertia_)
print(f"{len(found)} restarts in {seconds:.1f} s: best {min(found):.1f}, against {many.best.sse:.1f}")

# %% [markdown]
# When we ran it, a few hundred restarts narrowed the gap and did not close it.
#
# ## Break it: the optimum of the wrong question
#
# We have been asking who finds the least sum of squares. That is not the same as finding the clusters. Here are two rows of points, which anyone would call two groups.
#
# **Predict.** What does the proven optimum make of them?

# %%
rows = cl.Points([[x, y] for y in (0, 3) for x in range(9)])
by_eye = [0] * 9 + [1] * 9
proven = cl.exact(rows, 2)
left, right = cl.panels(2)
rows.plot(left, labels=by_eye, title="By eye")
proven.plot(right, title="The optimum")
print(f"by eye {cl.sum_of_squares(rows, by_eye):.1f}, the optimum {proven.sse:.1f}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# It cuts across both rows, and it is right to: 70.5 is less than 120.0. The sum of squares likes round clusters, and no better search can mend that. Single linkage finds the two rows at once.
#
# </details>

# %% [markdown]
# **Try it.** Move the rows apart until the optimum follows them: how far must they be? Then run the experiment again with `seeds=20`. Which of our conclusions from three seeds survive?
#
# <details><summary>Answer</summary>
#
# A distance of 4 is too little, and 5 is enough. With 20 seeds on problem 4 the restarts keep the smaller mean gap, but annealing reaches the best value about twice as often. Which is better depends on what you need.
#
# </details>
#
# ## Summary
#
# - An exact search proves the optimum, but each further object triples its work. Use it to test other methods on small problems.
# - Judge a method by its gap, its spread over seeds and its time, against a cheap rival such as restarts. "Best found" is not "optimal".
# - The paper's annealing can end with a centre in the wrong place, because it moves only an object or two at a time.
# - Annealing over centres keeps the rule and changes the neighbour. Its lead over restarts shows when the clusters are many.
# - The least sum of squares need not be the clustering that you want.
#
# **Common mistakes:** comparing one run with one run; comparing the best of many runs with a single run; giving one method more time; comparing sums of squares across different $k$ or different scalings.
#
# **Now practise:** [Exercises 8](../exercises/08_methods_compared.ipynb).
#
# **Source.** Tunçhan Cura (Istanbul University), *A Simulated Annealing Algorithm Approach to Clustering*. The simulated points follow our reconstruction of its test problems. The stand-ins, the restarts and annealing over centres are not in the paper.
