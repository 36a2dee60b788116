// Compiles src/ twice: as ES modules, and as CommonJS for programs that use require().
import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc", { stdio: "inherit" });
execSync("tsc --noCheck --module commonjs --outDir dist/cjs", { stdio: "inherit" });
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
