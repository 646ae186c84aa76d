"use strict";
const assert = require("node:assert/strict");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { before, test } = require("node:test");
const { PACKAGE, Project, ROOT } = require("./project");

const RUNTIME = `lockstep-${process.platform}-${process.arch}`;
const project = new Project("lua/plain");

before(() => project.install());

function lockedPackages(of) {
  return Object.entries(JSON.parse(of.read("package-lock.json")).packages).filter(([name]) => name);
}

test("the one tarball brings its runtime, from a file and with no install script", async () => {
  await project.expect(1, "command -v java");
  await project.expect(0, "npm ci");
  const packages = lockedPackages(project);
  assert.deepEqual(packages.map(([name]) => path.basename(name)), ["lockstep", RUNTIME]);
  for (const [, entry] of packages) {
    assert.match(entry.resolved, /^file:vendor\//);
    assert.equal(entry.hasInstallScript, undefined);
  }
});

test("check finds a desync, and the runtime has what every report needs", async () => {
  const formats = ["json", "sarif", "junit", "github", "html"];
  await project.expect(0, "npx lockstep init");
  const reports = formats.map((it) => `--report ${it}=report.${it}`).join(" ");
  const output = await project.expect(1, `npx lockstep check ${reports}`, { env: { JAVA_HOME: "/none" } });
  assert.match(output, /--> war3map\.lua:19 in strike/);
  for (const format of formats) assert.match(project.read(`report.${format}`), /pairs-order/);
});

test("the REPL works on a terminal, and outlives Ctrl-C", { timeout: 60_000 }, async (t) => {
  const repl = "stty rows 40 cols 120 && exec node_modules/.bin/lockstep repl --max-steps 0";
  const terminal = project.start(`exec script -qec '${repl}' /dev/null`, {
    env: { TERM: "xterm", LOCKSTEP_JAVA_OPTS: `-Duser.home=${path.dirname(project.folder)}` },
  });
  let screen = "";
  t.after(() => terminal.kill() && t.diagnostic(`the screen: ${JSON.stringify(screen)}`));
  terminal.stdout.on("data", (text) => (screen += text));
  const dialogue = [
    ["", /0:00\.0>/],
    ["print('sp' .. 'in') lobby.wait(1) while true do end\r", /spin/],
    ["\x03", /interrupted[^]*0:00\.0>/],
    ["6 * 7\r", /42[^]*0:00\.0>/],
  ];
  for (const [keys, answer] of dialogue) {
    screen = "";
    terminal.stdin.write(keys);
    while (!answer.test(screen)) await once(terminal.stdout, "data");
  }
  terminal.stdin.write("\x04");
  assert.deepEqual(await once(terminal, "close"), [0, null]);
});

test("a signal to the launcher ends Java too", { timeout: 60_000 }, async () => {
  const repl = project.start("exec node_modules/.bin/lockstep repl war3map.lua");
  await once(repl.stdout, "data");
  repl.kill("SIGTERM");
  // The pipe closes only when Java, which shares it, has gone.
  assert.deepEqual(await once(repl, "close"), [143, null]);
});

test("the package holds the collections that `lib export` prints", async () => {
  for (const library of ["synced", "realtime"]) {
    for (const [ending, option] of [["lua", ""], ["d.ts", "--types"]]) {
      const printed = await project.expect(0, `node_modules/.bin/lockstep lib export ${library} ${option}`);
      assert.equal(project.read(`node_modules/lockstep/${library}.${ending}`), printed);
    }
  }
});

test("without its runtime it uses the machine's Java, or says what is missing", async () => {
  await project.expect(0, "npm ci --omit=optional");
  const output = await project.expect(2, "npx lockstep --version");
  assert.match(output, new RegExp(`^error: the package ${RUNTIME} is not installed`));
  await project.expect(0, "npx lockstep --version", { env: { PATH: process.env.PATH } });
});

test("a release's package takes its own platform's runtime from the release's URL", async (t) => {
  const release = new Project();
  const server = http.createServer((request, response) => response.end(fs.readFileSync(release.path(`.${request.url}`))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const jar = project.path("node_modules/lockstep/lockstep.jar");
  await release.expect(0, `"${ROOT}/scripts/npm/build" --out . --jar "${jar}" --url ${url}`, {
    env: { PATH: process.env.PATH },
  });
  const manifest = JSON.parse(await release.expect(0, `tar -xOf ${PACKAGE} package/package.json`));
  for (const name of Object.keys(manifest.optionalDependencies).filter((it) => it !== RUNTIME)) {
    const [, os, cpu] = name.split("-");
    release.write("package/package.json", JSON.stringify({ name, version: manifest.version, os: [os], cpu: [cpu] }));
    await release.expect(0, `tar -czf ${name}-${manifest.version}.tgz package`);
  }

  const user = new Project();
  user.write("package.json", "{}");
  const env = { npm_config_offline: "false", npm_config_registry: url, npm_config_cache: user.path("cache") };
  await user.expect(0, `npm install --save-dev ${url}/${PACKAGE} && npm ci`, { env });

  assert.equal(lockedPackages(user).length, 6);
  assert.deepEqual(fs.readdirSync(user.path("node_modules")).filter((it) => it[0] !== "."), ["lockstep", RUNTIME]);
  assert.match(await user.expect(0, "npx lockstep --version"), /^lockstep \d/);
});
