//! The commands of `docs/workflow.md`, run as they stand.

use std::collections::HashSet;

use blockade_gen::PackLevel;

use crate::shell::{Shell, repository};

#[test]
fn one_game_goes_from_first_pack_to_update() {
    let page = std::fs::read_to_string(repository("docs/workflow.md")).unwrap();
    // The `bash` blocks need other programs, and `.ci/readers` runs them.
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let shell = Shell::new();
    shell.script(&blocks.collect::<String>()).ends(0, &[]);

    let [first, shipped, update] =
        ["first.ron", "pack.ron", "update.ron"].map(|it| shell.pack(it).levels);
    assert_eq!([first.len(), shipped.len(), update.len()], [200, 201, 50]);
    let chapters: HashSet<_> = shipped.iter().map(|level| &level.info().chapter).collect();
    assert_eq!(chapters.len(), 5);

    let numbered = || (1..).zip(&shipped);
    let pinned: Vec<_> = numbered().filter(|(_, it)| it.info().pinned).map(|it| it.0).collect();
    assert_eq!(pinned, [1, 8, 121]);
    let changed = numbered().skip(1).filter(|(number, it)| it.id() != first[number - 2].id());
    assert_eq!(changed.map(|it| it.0).collect::<Vec<_>>(), [17, 43]);

    let identities: HashSet<_> =
        shipped.iter().chain(&update).map(|it| it.identity().puzzle).collect();
    assert_eq!(identities.len(), 251);
}
