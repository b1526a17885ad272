//! Java. Its driver compiles the solution too, so that a public class may have any name.

use std::path::Path;

use ddart::judge::Obstacle;

use super::{
    build::{Build, Built, split_words},
    lookup,
};

/// The stack is half of Baekjoon's, which endless recursion can take the whole time limit to fill.
const FLAGS: &str = "-Xss256m -DONLINE_JUDGE=1 -DBOJ=1 \
    -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=24";
/// From Java 18 on, the streams keep to the system's code page whatever `file.encoding` says.
const UTF_8: &str = "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
/// A build is over before the optimising compiler would pay.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";
const MIN_VERSION: &str = "JDK 8";

pub fn build(build: &mut Build) -> Built {
    let method = if build.is_function() {
        "solution"
    } else {
        "main"
    };
    if cfg!(target_os = "linux") {
        // Without a UTF-8 locale, Java cannot name the file of a class with a Hangul name.
        build.program.set_variable("LC_ALL", "C.UTF-8");
    }
    build.copy_source("solution.java", false)?;
    build.write("DdartDriver.java", include_str!("drivers/DdartDriver.java"))?;
    let driver = build.run_probe(&split_words(&format!(
        "javac -J{QUICK_START} DdartDriver.java"
    )))?;
    if !driver.is_success() || !build.program.path("DdartDriver.class").exists() {
        return Err(build.build_tool_error("javac", MIN_VERSION, &driver));
    }

    // The first `java` on the path is often an older one, or a runtime with no compiler.
    let java = Path::new(&lookup::find_first("javac".as_ref()))
        .parent()
        .and_then(|directory| lookup::find_in(directory, "java".as_ref()))
        .unwrap_or_else(|| lookup::find_first("java".as_ref()));
    let java = [vec![java], split_words(FLAGS), split_words(UTF_8)].concat();
    let driver = split_words(&format!("{QUICK_START} -cp . DdartDriver build {method} ."));
    let built = build.run_step(&[java.clone(), driver].concat())?;
    match Obstacle::parse_handshake(&built.stdout) {
        Some(result) => result?,
        None if built.stdout.trim() == "refused" => {
            return Err(build.build_compile_error(&built.stderr));
        }
        None => return Err(build.build_tool_error("java", MIN_VERSION, &built)),
    }
    // Each run has a directory within the build's.
    let build_command = |action| {
        [
            java.clone(),
            split_words(&format!("-cp .. DdartDriver {action} {method} ..")),
        ]
        .concat()
    };
    build.program.words = build_command(if build.is_function() { "batch" } else { "run" });
    build.program.driver_words = Some(build_command("batch"));
    build.program.can_reload = true;
    Ok(())
}
