//! Imports run one way: down the layers, and with no cycle among the modules of any folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each crate's layers. A module imports only from its own, and from those before it.
const LAYERS: [(&str, &[&[&str]]); 2] = [
    (
        "blockade-engine",
        &[
            &["grid", "compact_sort"],
            &["search"],
            &["session"],
            &["ice", "traffic", "wire"],
            &["internal"],
        ],
    ),
    (
        "blockade-gen",
        &[
            &["model"],
            &["difficulty"],
            &["pipeline"],
            &["families"],
            &["builtin"],
            &["formats"],
            &["api", "draw"],
            &["player", "studio"],
        ],
    ),
];

/// A module or an item, as its path from the crate's root.
type Route = Vec<String>;

/// A crate's modules, each with the paths that it names in this crate. The flag marks re-exports.
struct Crate(BTreeMap<Route, Vec<(Route, bool)>>);

impl Crate {
    fn read(name: &str) -> Self {
        let mut sources = BTreeMap::new();
        read_folder(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"),
            &[],
            &mut sources,
        );
        let paths = |(module, code): (&Route, &String)| {
            let is_child =
                |name: &str| sources.contains_key(&[&module[..], &[name.to_owned()]].concat());
            let rooted = paths_in(code).into_iter().filter_map(|(path, is_export)| {
                let up = path.iter().take_while(|it| *it == "super").count();
                let route = match path[0].as_str() {
                    "crate" => path[1..].to_vec(),
                    "self" => [&module[..], &path[1..]].concat(),
                    first if up > 0 || is_child(first) => {
                        [&module[..module.len() - up], &path[up..]].concat()
                    }
                    _ => return None,
                };
                Some((route, is_export))
            });
            (module.clone(), rooted.collect())
        };
        Self(sources.iter().map(paths).collect())
    }

    /// The module that defines what `route` names, past any re-exports.
    fn home(&self, route: &[String]) -> Route {
        let depth = (0..=route.len()).rfind(|&depth| self.0.contains_key(&route[..depth])).unwrap();
        let (module, item) = (&route[..depth], route.get(depth));
        let export = self.0[module]
            .iter()
            .find(|(path, is_export)| *is_export && path.last() == item && path != route);
        export.map_or_else(|| module.to_vec(), |(path, _)| self.home(path))
    }

    /// Each module with one that it imports from. A re-export alone uses nothing.
    fn imports(&self) -> impl Iterator<Item = (&Route, &Route, Route)> {
        let all =
            self.0.iter().flat_map(|(module, paths)| paths.iter().map(move |path| (module, path)));
        all.filter(|(module, (_, is_export))| !is_export && !module.is_empty())
            .map(|(module, (path, _))| (module, path, self.home(path)))
    }
}

fn read_folder(folder: &Path, module: &[String], sources: &mut BTreeMap<Route, String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = Some(name.to_owned()).filter(|_| name != "mod" && name != "lib");
        let route: Route = module.iter().cloned().chain(own).collect();
        if path.is_dir() {
            read_folder(&path, &route, sources);
        } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            sources.insert(
                route,
                code.filter(|line| !line.trim_start().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
    }
}

/// Every path with a `::` in `code`, with `a::{b, c}` spelt out, and whether a `pub use` has it.
fn paths_in(code: &str) -> Vec<(Route, bool)> {
    let spaced = code.replace("::{", "::{ ").replace('}', " } ").replace(';', " ; ");
    let is_in_path = |c: char| c.is_alphanumeric() || "_:{};".contains(c);
    let (mut paths, mut prefixes, mut is_public, mut is_export) =
        (Vec::new(), Vec::<String>::new(), false, false);
    for word in spaced.split(|c| !is_in_path(c)).filter(|word| !word.is_empty()) {
        let whole = prefixes.last().cloned().unwrap_or_default() + word;
        match word {
            "pub" => is_public = true,
            "use" => is_export = is_public,
            ";" | "{" => (is_public, is_export) = (false, false),
            "}" => drop(prefixes.pop()),
            _ if word.ends_with("::{") => prefixes.push(whole.replace('{', "")),
            _ if whole.contains("::") => {
                paths.push((whole.split("::").map(String::from).collect(), is_export))
            }
            _ => {}
        }
    }
    paths
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    let mut faults = BTreeSet::new();
    for (name, layers) in LAYERS {
        let layer = |module: &Route| {
            layers
                .iter()
                .position(|it| module.first().is_some_and(|top| it.contains(&top.as_str())))
        };
        for (module, path, home) in Crate::read(name).imports() {
            assert!(layer(module).is_some(), "{module:?} of {name} is in no layer");
            // An exported macro has no path but from the root.
            if *path == ["with_rules"] {
                continue;
            }
            // Going through the crate's root would hide which layer an item is from.
            let is_allowed =
                layer(path).is_some() && (layer(&home) < layer(module) || home[0] == module[0]);
            let is_across_families = module[0] == "families"
                && [module, &home].iter().all(|it| {
                    it.len() > 1 && ["ice", "traffic", "wire", "custom"].contains(&it[1].as_str())
                })
                && module[1] != home[1];
            if !is_allowed || is_across_families {
                faults.insert(format!("{name}: {} imports {}", module.join("::"), path.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_modules_of_a_folder_form_no_cycle() {
    for (name, _) in LAYERS {
        // An import counts between the two modules of one folder that hold its ends.
        let mut edges = BTreeSet::new();
        for (module, _, home) in Crate::read(name).imports() {
            if let Some(depth) = module.iter().zip(&home).position(|(one, other)| one != other) {
                edges.insert((module[..=depth].join("::"), home[..=depth].join("::")));
            }
        }
        assert!(edges.len() > 50, "the imports of {name} were not found");
        // What is left once no edge has a loose end lies on a cycle, or between two.
        loop {
            let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            let before = edges.len();
            edges.retain(|(from, to)| imported.contains(from) && importers.contains(to));
            if edges.len() == before {
                break;
            }
        }
        assert!(edges.is_empty(), "{name}: {edges:#?}");
    }
}
