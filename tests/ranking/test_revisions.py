import random
from itertools import pairwise, product

import pytest

from factories import Scene, acceptance, environment, implementation, retraction
from kledger import Registry, compare, first_place_history, rank
from kledger.present.wording import release_words
from kledger.ranking.history import changes_of
from kledger.ranking.project_wins import project_wins
from kledger.ranking.revisions import Revisions
from kledger.records.building import build


def release(scene, version, symbol="fused", project="acme", **spec):
    return implementation(
        scene.operation,
        f"{symbol}-{version}",
        labels=project and {"project": project},
        **{"projectRevision": {"version": version}} | spec,
        callable={"language": "python", "symbol": symbol},
    )


def written(scene, name, author, number, file="kernel.py"):
    source = {"contentDigest": f"sha256:{number:064}", "fileName": file}
    call = {"language": "python", "symbol": "run"}
    plain = implementation(scene.operation, name, source=source, callable=call)
    return build(type(plain), name, plain.spec, authors=[{"name": author}])


def steps(scene):
    standings = rank(Registry(scene.records))
    revisions = Revisions(standings)
    return [
        (old.implementation.name, new.implementation.name)
        for comparison in standings.comparisons
        for history in revisions.histories(comparison)
        for old, new in revisions.steps(history)
    ]


@pytest.mark.parametrize("seed", range(5))
def test_versions_give_the_order_whenever_and_however_fast_they_were_timed(seed):
    dice, scene = random.Random(seed), Scene()
    versions = ["0.9.0", "0.19.0.dev3", "0.19.0rc1", "0.19.0", "0.19.0.post1", "v0.24.0+cu128"]
    kernels = [release(scene, version) for version in versions]
    for kernel in dice.sample(kernels, len(kernels)):
        scene.run(kernel, dice.randint(1000, 9000), day=dice.randint(1, 28))
    names = [kernel.name for kernel in kernels]
    assert steps(scene) == list(pairwise(names))


def test_commits_go_by_when_each_was_first_timed_on_any_device():
    scene = Scene()
    old, new = (release(scene, c, projectRevision={"commit": c * 40}) for c in "ba")
    scene.run(old, 1000, day=1, on=environment("NVIDIA L4"))
    scene.run(new, 1000, day=2)
    scene.run(old, 1000, day=3)
    assert steps(scene) == [("fused-b", "fused-a")]


def test_of_two_commits_timed_at_once_neither_is_called_the_older():
    scene = Scene()
    for commit in "ab":
        scene.run(release(scene, commit, projectRevision={"commit": commit * 40}), 1000)
    assert steps(scene) == []


def test_other_kernels_projects_and_tables_and_withdrawn_runs_are_left_out():
    scene = Scene()
    scene.run(release(scene, "1"), 1000)
    scene.run(release(scene, "2", symbol="split"), 1000)
    scene.run(release(scene, "3", project="other"), 1000)
    scene.run(release(scene, "4"), 1000, on=environment("NVIDIA L4"))
    scene.add(retraction(scene.run(release(scene, "5"), 1000)))
    scene.run(release(scene, "6"), 1000)
    assert steps(scene) == [("fused-1", "fused-6")]


def test_a_name_or_a_file_makes_a_revision_only_for_one_author():
    scene = Scene()
    scene.run(written(scene, "mine", "one", 1), 1000, day=1)
    scene.run(written(scene, "mine", "two", 2), 1000, day=2)
    scene.run(written(scene, "mine-v2", "one", 3, "other.py"), 1000, day=3)
    scene.run(written(scene, "renamed", "one", 4, "other.py"), 1000, day=4)
    scene.run(written(scene, "apart", "one", 5, "apart.py"), 1000, day=5)
    assert steps(scene) == [("mine", "mine-v2"), ("mine-v2", "renamed")]


def published(scene, title, version, ns, *, call="fused", day=1, source="paper"):
    kernel = implementation(
        scene.operation,
        f"{call}-{version}-{ns}",
        title.format(version),
        labels={"project": title.split()[0].lower()},
        projectRevision={"version": version},
        callable={"language": "python", "symbol": call, "interface": call},
    )
    return scene.run(kernel, ns, day=day, sourceNative=source and {"source": source})


def titled_steps(scene):
    standings = rank(Registry(scene.records))
    revisions, [table] = Revisions(standings), standings.comparisons
    found = (step for history in revisions.histories(table) for step in revisions.steps(history))
    return sorted(tuple(entry.implementation.title for entry in step) for step in found)


def test_a_release_follows_the_last_although_it_calls_another_kernel_another_way():
    scene = Scene()
    published(scene, "Acme {} (Triton)", "1.9", 1000, call="old")
    published(scene, "Acme {} (CUTLASS)", "1.10", 2000, call="new")
    assert titled_steps(scene) == [("Acme 1.9 (Triton)", "Acme 1.10 (CUTLASS)")]


@pytest.mark.parametrize("source", ["paper", None])
def test_of_several_kernels_each_follows_the_one_of_its_title(source):
    scene = Scene()
    for ns, (kernel, version) in enumerate(product("AB", "12"), start=1000):
        published(scene, f"Acme {{}} ({kernel})", version, ns, call=f"c{ns}", source=source)
    assert titled_steps(scene) == [("Acme 1 (A)", "Acme 2 (A)"), ("Acme 1 (B)", "Acme 2 (B)")]


def regressed(source):
    scene = Scene()
    old = published(scene, "Acme {}", "0.9", 1000, source=source)
    published(scene, "Bolt {}", "7", 2000, day=2, source=source)
    return scene, old, published(scene, "Acme {}", "0.10", 3000, day=3, source=source)


def test_a_source_ranks_a_project_by_its_newest_release_and_the_old_one_is_history():
    scene, old, new = regressed("paper")
    standings = rank(Registry(scene.records))
    [table], older = standings.comparisons, standings.entries[old.digest]
    assert (table.winner.implementation.title, older.reasons) == ("Bolt 7", ["OLDER_RELEASE"])
    assert release_words(older) == "Acme 0.10 went from 1.00 µs in 0.9 to 3.00 µs: 3.00× slower"
    assert compare(older, standings.entries[new.digest]).winner is older
    last = first_place_history(table, standings.notices)[-1]
    assert (last.since.day, last.leaders, last.cause) == (3, [table.winner], "run")
    scene.add(retraction(new))
    assert rank(Registry(scene.records)).comparisons[0].winner.run == old


@pytest.mark.parametrize("source", [None, "csv"])
def test_elsewhere_an_old_version_keeps_its_rank_but_wins_nothing_for_its_project(source):
    scene, old, _ = regressed(source)
    [table] = rank(Registry(scene.records)).comparisons
    assert table.winner.run == old
    assert [(one.side[0], one.wins) for one in project_wins([table])] == [("bolt", 1), ("acme", 0)]


def test_a_claim_to_be_a_newer_release_unseats_nobody():
    scene = Scene()
    own = published(scene, "Acme {}", "1", 1000)
    scene.add(acceptance(own))
    published(scene, "Acme {}", "99", 9000, day=2)
    assert [entry.run for entry in rank(Registry(scene.records)).comparisons[0].ranked] == [own]


def test_a_leaders_next_release_is_no_change_of_first_place():
    scene = Scene()
    for day, (name, version, ns) in enumerate(
        [
            ("Acme {}", "1", 1000),
            ("Bolt {}", "1", 2000),
            ("Acme {}", "2", 900),
            ("Bolt {}", "2", 500),
        ],
        start=1,
    ):
        published(scene, name, version, ns, call=name[:4].lower(), day=day)
    standings = rank(Registry(scene.records))
    reigns = first_place_history(standings.comparisons[0], standings.notices)
    assert [reign.since.day for reign in changes_of(reigns)] == [4]


@pytest.mark.parametrize("seed", range(10))
def test_history_holds_each_days_newest_releases(seed):
    dice, scene = random.Random(seed), Scene()
    for name, version in product(("Acme {}", "Bolt {}"), "123"):
        published(
            scene,
            name,
            version,
            dice.randint(1000, 9000),
            call=name[:4].lower(),
            day=dice.randint(1, 9),
        )
    standings = rank(Registry(scene.records))
    reigns = first_place_history(standings.comparisons[0], standings.notices)
    for day in range(1, 10):
        known = [r for r in scene.records if r.spec.get("observedAt", "")[:10] <= f"2026-03-0{day}"]
        leaders = [e.run for table in rank(Registry(known)).comparisons for e in table.leaders]
        said = [[], *(reign.leaders for reign in reigns if reign.since.day <= day)][-1]
        assert [entry.run for entry in said] == leaders
