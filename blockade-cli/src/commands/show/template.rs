//! Finding the browser player, as the one page that `--playable` fills. It holds WebAssembly, so it
//! is built with the website and not with this command.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use blockade_gen::draw;

const NAME: &str = "playable.html";

/// The template that was named, or else the one beside this program, or else the one in the source
/// tree that it was built from.
pub fn read(named: Option<&Path>) -> Result<String> {
    let path = named
        .map_or_else(|| find(&website(), env::current_exe().ok()), |named| Ok(named.into()))?;
    let template = fs::read_to_string(&path).map_err(anyhow::Error::from).and_then(|template| {
        draw::playable(&template, "", &[])?;
        Ok(template)
    });
    template.with_context(|| format!("the template {}", path.display()))
}

fn website() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("examples").join("web")
}

fn find(web: &Path, program: Option<PathBuf>) -> Result<PathBuf> {
    let beside = program.map(|program| program.with_file_name(NAME));
    let mut places = beside.into_iter().chain([web.join("site").join("pkg").join(NAME)]);
    places.find(|path| path.is_file()).with_context(|| {
        format!(
            "--playable needs the player's template, {NAME}. Build it once with {}, or give \
             --template any playable file, such as one that the website saves",
            web.join("build.sh").display()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_beside_the_program_comes_first_and_with_none_the_way_to_build_it_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let found = || find(folder.path(), Some(folder.path().join("blockade")));
        assert!(found().unwrap_err().to_string().contains("build.sh"));
        for place in [folder.path().join("site/pkg"), folder.path().into()] {
            fs::create_dir_all(&place).unwrap();
            fs::write(place.join(NAME), "").unwrap();
            assert_eq!(found().unwrap(), place.join(NAME));
        }
    }
}
