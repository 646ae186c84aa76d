// Plays a workflow's job as GitHub's runner would: its shell steps, and those of a local composite action.
// A step that uses another's action is not run, only recorded with its inputs.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const YAML = require("yaml");
const { SCRATCH } = require("./project");

/** Knows as much of the expression language as our steps use, and fails on the rest. */
function evaluate(expression, context) {
  const valueOf = (term) => {
    if (term === "!cancelled()") return true;
    if (/^'[^']*'$/.test(term)) return term.slice(1, -1);
    assert.match(term, /^(inputs|steps|runner|github)(\.[\w-]+)+$/);
    return term.split(".").reduce((object, key) => object?.[key], context) ?? "";
  };
  return expression.split(" && ").reduce((soFar, clause) => {
    const [left, operator, right] = clause.split(/ (==|!=) /);
    return soFar && (operator ? (valueOf(left) === valueOf(right)) === (operator === "==") : valueOf(left));
  }, true);
}

function expand(text, context) {
  return String(text).replace(/\$\{\{ (.*?) }}/g, (_, expression) => evaluate(expression, context));
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object ?? {}).map(([key, value]) => [key, change(value)]));
}

class Job {
  failed = false;
  log = "";
  /** The inputs of each action that is not ours, by its name. */
  used = {};
  /** Of the last local action. */
  outputs = {};

  constructor(project, env = {}) {
    const temp = fs.mkdtempSync(path.join(SCRATCH, "runner-"));
    this.project = project;
    this.env = { ...env, RUNNER_TEMP: temp, GITHUB_STEP_SUMMARY: `${temp}/summary`, GITHUB_OUTPUT: `${temp}/output` };
  }

  get summary() {
    return fs.readFileSync(this.env.GITHUB_STEP_SUMMARY, "utf8");
  }

  async play(steps, context = { steps: {} }, env = {}) {
    for (const step of steps) {
      if (step.if ? expand(step.if, context) !== "true" : this.failed) continue;
      const inputs = mapValues(step.with, (it) => expand(it, context));
      if (step.run) await this.#shell(step, context, env);
      else if (step.uses.startsWith("./")) await this.#composite(step.uses, inputs);
      else this.used[step.uses.split("@")[0]] = inputs;
    }
    return this;
  }

  async #shell(step, context, env) {
    fs.writeFileSync(this.env.GITHUB_OUTPUT, "");
    const { status, output } = await this.project.run(expand(step.run, context), {
      cwd: step["working-directory"],
      env: { ...this.env, ...env, ...mapValues(step.env, (it) => expand(it, context)) },
    });
    this.log += output;
    this.failed ||= status !== 0;
    const outputs = [...fs.readFileSync(this.env.GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)=(.*)$/gm)];
    context.steps[step.id] = { outputs: Object.fromEntries(outputs.map((it) => it.slice(1))) };
  }

  async #composite(folder, given) {
    const action = YAML.parse(this.project.read(`${folder}/action.yml`));
    const context = {
      inputs: { ...mapValues(action.inputs, (it) => it.default), ...given },
      steps: {},
      runner: { temp: this.env.RUNNER_TEMP },
      github: { run_id: "7", run_attempt: "1" },
    };
    await this.play(action.runs.steps, context, { GITHUB_ACTION_PATH: this.project.path(folder) });
    this.outputs = mapValues(action.outputs, (it) => expand(it.value, context));
  }
}

module.exports = { Job };
