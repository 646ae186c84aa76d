#!/usr/bin/env node
// Starts lockstep on the Java runtime of this platform's package, or else on the machine's own Java.
"use strict";
const { spawn, spawnSync } = require("node:child_process");
const { constants } = require("node:os");
const path = require("node:path");
const { isatty } = require("node:tty");
const { version } = require("./package.json");

const RUNTIME = `lockstep-${process.platform}-${process.arch}`;

// The build copies these from lockstep.cmd, since Node can start that only through a shell.
const WINDOWS_OPTIONS = require("./windows-options.json");

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/** Undefined if the platform's package is not installed. */
function packagedJavaHome() {
  try {
    return path.join(path.dirname(require.resolve(`${RUNTIME}/package.json`)), "runtime");
  } catch {
    return undefined;
  }
}

function command(java) {
  const args = process.argv.slice(2);
  if (process.platform !== "win32") return ["/bin/sh", [path.join(__dirname, "lockstep"), ...args]];
  const options = [
    ...WINDOWS_OPTIONS,
    ...(process.env.LOCKSTEP_JAVA_OPTS ?? "").split(/\s+/).filter(Boolean),
    `-Dlockstep.terminal.stdout=${isatty(1)}`,
    `-Dlockstep.terminal.stderr=${isatty(2)}`,
  ];
  return [java, [...options, "-jar", path.join(__dirname, "lockstep.jar"), ...args]];
}

const packaged = packagedJavaHome();
const home = packaged ?? process.env.JAVA_HOME;
const java = home ? path.join(home, "bin", "java") : "java";
if (!packaged && spawnSync(java, ["-version"]).error) {
  fail(
    `the package ${RUNTIME} is not installed, and there is no ${java}. ` +
      `Install Java 17 or later, or run: npm install --save-optional ./${RUNTIME}-${version}.tgz`,
  );
}

const child = spawn(...command(java), { stdio: "inherit", env: { ...process.env, JAVA_HOME: home } });
child.on("error", (error) => fail(`cannot start ${java}: ${error.message}`));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));

// A terminal sends Ctrl-C to Java as well, and the REPL must get it only once.
process.on("SIGINT", () => isatty(0) || process.platform === "win32" || child.kill("SIGINT"));
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
