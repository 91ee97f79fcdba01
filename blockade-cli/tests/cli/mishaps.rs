//! Closed pipes, full disks, signals, and outputs that are not plain files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Stdio;
use std::time::Duration;

use crate::shell::{QUICK, Ran, Shell};

fn with_many_levels() -> Shell {
    let shell = Shell::new();
    shell.write("many.txt", "oooBAAoBoooooooo\n".repeat(200));
    shell.write("pack.ron", "precious");
    shell
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_hides_no_failure() {
    let shell = with_many_levels();
    let run = |arguments| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Ran::from(shell.command(arguments).stdout(writer).output().unwrap())
    };
    for arguments in ["solve many.txt", "convert many.txt", "schema", "completions bash", "--help"]
    {
        assert_eq!(run(arguments).ends(0, &[]).messages, "", "{arguments}");
    }
    run("verify ooooAAoxoooooooo").ends(1, &["failed"]);
}

#[test]
fn a_disk_that_fills_leaves_the_old_file_and_nothing_else() {
    let shell = with_many_levels();
    let limited = "trap '' XFSZ; ulimit -f 8; blockade convert many.txt";
    shell.script(&format!("{limited} -o pack.ron")).ends(2, &["cannot write pack.ron"]);
    assert_eq!((shell.read("pack.ron"), shell.list(".").len()), ("precious".into(), 2));
    shell.script(&format!("{limited} > out.ron")).ends(2, &["cannot write to standard output"]);
}

#[test]
fn a_kill_during_a_write_leaves_the_old_file() {
    let shell = with_many_levels();
    // The system kills a process at the moment that its file passes this size.
    let ran = shell.script("ulimit -c 0; ulimit -f 8; exec blockade convert many.txt -o pack.ron");
    assert_eq!((ran.code, shell.read("pack.ron")), (None, "precious".into()));
}

#[test]
fn an_interrupt_saves_the_finished_levels() {
    let shell = with_many_levels();
    let arguments = format!("generate --count 100000 --curve flat {QUICK} -o pack.ron");
    // A busy machine may need longer to finish any level.
    for wait in [50, 500, 5000] {
        let mut child = shell.command(&arguments).stderr(Stdio::piped()).spawn().unwrap();
        let mut messages = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert!(messages.next().unwrap().starts_with("seed: "));
        std::thread::sleep(Duration::from_millis(wait));
        shell.script(&format!("kill -INT {}", child.id())).ends(0, &[]);
        assert!(messages.any(|message| message.contains("cancelled")));
        assert_eq!(child.wait().unwrap().code(), Some(1));
        if shell.path("pack.partial.ron").exists() {
            break;
        }
    }
    assert_eq!(shell.read("pack.ron"), "precious");
    shell.ok("verify pack.partial.ron");
}

#[test]
fn links_permissions_and_pipes_survive_a_write() {
    let shell = with_many_levels();
    let mode = |name| fs::metadata(shell.path(name)).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(shell.path("pack.ron"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("pack.ron", shell.path("link.ron")).unwrap();
    shell.ok("convert AAoo -o link.ron");
    shell.ok("convert AAoo -o new.ron");
    assert_eq!(shell.read("pack.ron"), shell.read("new.ron"));
    assert!(shell.path("link.ron").is_symlink());
    assert_eq!([mode("pack.ron"), mode("new.ron")], [0o640, mode("many.txt")]);

    let piped = shell.script("mkfifo pipe; blockade convert AAoo -o pipe & cat pipe; wait");
    assert_eq!(piped.out, shell.read("new.ron"));
    assert!(fs::metadata(shell.path("pipe")).unwrap().file_type().is_fifo());
}
