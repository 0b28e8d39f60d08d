import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@smb/generator";
import { describe, expect, it } from "vitest";
import { runBuilt, scratchFolder, startBuilt } from "../support/commands.ts";
import { runHere } from "../support/in-process.ts";
import { TINY, overStdio, startHttp, startStdio } from "../support/sandbox-server.ts";

describe("sandbox-mcp's flags", () => {
  it.each([
    [["--toolsets", "crm,payroll"], /--toolsets .*"payroll"/],
    [["--data", "company.json", "--seed", "3"], /--data.*--seed|--seed.*--data/],
    [["--data", "missing.json"], /missing\.json: no such file/],
    [["--http", "70000"], /--http .*65535/],
    [["--http", "0", "--host", "0.0.0.0"], /needs --token/],
    [["--token", "abc"], /--token needs --http/],
    [["--run-id", "a"], /--run-id needs --state-out/],
    [["--stateout", "a"], /did you mean --state-out/],
  ])("refuses %j", async (args, message) => {
    const { code, stdout, stderr } = await runHere("sandbox-mcp", args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });

  it("names a port that is in use", async () => {
    const { port } = new URL((await startHttp()).url);
    const { code, stderr } = await runBuilt("sandbox-mcp", [...TINY, "--http", port]);
    expect(code).toBe(2);
    expect(stderr).toContain(`127.0.0.1:${port}: the port is in use`);
  });

  it("offers only the chosen toolsets, and refuses the others' tools", async () => {
    const server = startStdio("--toolsets", "phone");
    const { result } = await server.ask("tools/list");
    expect(result.tools.map(({ name }) => name)).toEqual(["phone_list_calls", "phone_log_call"]);
    expect(await server.call("admin_reset")).toEqual({ isError: true, text: expect.stringMatching(/^not_found: /) });
  });

  it("serves the company in --data, and its answers only with --expose-answers", async () => {
    const dataset = generate({ industry: "dental-clinic", seed: 5, size: "small" });
    const data = join(scratchFolder(), "company.json");
    writeFileSync(data, JSON.stringify(dataset));
    const read = async (server, uri) =>
      JSON.parse((await server.ask("resources/read", { uri })).result.contents[0].text);

    const closed = overStdio(startBuilt("sandbox-mcp", ["--data", data]));
    const { instructions } = (await closed.ask("initialize", { protocolVersion: "2025-06-18" })).result;
    const { name, timezone, policies } = dataset.company;
    for (const fact of [name, timezone, dataset.meta.asOf, ...policies.map(({ rule }) => rule)])
      expect(instructions).toContain(fact);
    expect(await read(closed, "sandbox://company")).toEqual(dataset.company);
    expect(await read(closed, "sandbox://policies")).toEqual(policies);
    const listed = (await closed.ask("resources/list")).result.resources.map(({ uri }) => uri);
    expect(listed).toEqual(["sandbox://company", "sandbox://policies"]);
    expect((await closed.ask("resources/read", { uri: "sandbox://anomalies" })).error.code).toBe(-32002);

    const open = overStdio(startBuilt("sandbox-mcp", ["--data", data, "--expose-answers"]));
    expect(await read(open, "sandbox://anomalies")).toEqual(dataset.anomalies);
  });
});
