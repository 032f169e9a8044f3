// Colours the Java in instructions and listings. A listing has one element for each line.
for (const listing of document.querySelectorAll("pre.java, .numbered.java")) {
  const state = CodeMirror.startState(CodeMirror.getMode({ indentUnit: 4 }, "text/x-java"));
  for (const code of listing.querySelectorAll("code")) {
    CodeMirror.runMode(code.textContent, "text/x-java", code, { state, tabSize: 4 });
  }
}
