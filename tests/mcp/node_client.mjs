// Uses every tool through an official TypeScript client, and prints what it saw.
const { MCP_URL, TOKEN, STYLE } = process.env;

const { Client, StreamableHTTPClientTransport } =
  STYLE === "version-1"
    ? {
        ...(await import("@modelcontextprotocol/sdk/client/index.js")),
        ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
      }
    : await import("@modelcontextprotocol/client");

const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: STYLE } });
const errors = [];
client.onerror = (error) => errors.push(String(error));
const transport = new StreamableHTTPClientTransport(new URL(MCP_URL), {
  requestInit: { headers: { Authorization: `Bearer ${TOKEN}` } },
});
await client.connect(transport);

const { tools } = await client.listTools();
const results = [];
for (const [name, given] of JSON.parse(process.env.CALLS)) {
  const id = "routine_id" in given ? { routine_id: results[0].structuredContent.routine_id } : {};
  results.push(await client.callTool({ name, arguments: { ...given, ...id } }));
}
console.log(JSON.stringify({ revision: transport.protocolVersion, tools, results, errors }));
await client.close();
