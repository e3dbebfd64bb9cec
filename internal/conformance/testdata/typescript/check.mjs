// Compiles project*/programs/* below the current folder, and prints faults as FILE:LINE: MESSAGE.
// Unlike tsc, it goes on to check types after a syntax error in one file.
import ts from "typescript";

const roots = ts.sys.readDirectory(".", [".ts"], undefined, ["project*/programs/*"]);
const program = ts.createProgram(roots, {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  types: [],
});
const faults = [
  ...program.getSyntacticDiagnostics(),
  ...roots.flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path))),
];
for (const { file, start, messageText } of faults) {
  const { line } = file.getLineAndCharacterOfPosition(start);
  console.log(`${file.fileName}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
}
