package qilab.grader.compile.explain;

import java.util.List;

/** Explanations of the parser's errors. The first that fits is taken. */
final class SyntaxRules {
    static final List<Rule> ALL = List.of(
            Rule.of(
                    "expected",
                    "^';' expected",
                    "A semicolon ; is missing. Every statement ends with one. If it is there, look for a missing operator or bracket, or a misspelt keyword.",
                    "這裡少了分號 ;。每個敘述都要以分號結尾。如果已經有分號，請檢查是否漏了運算子或括號，或是關鍵字拼錯了。"),
            Rule.of(
                    "expected expected2",
                    "^'([)\\]}])'(?: or ',')? expected",
                    "A closing {0} is missing, or a comma or + before it. Check that the brackets come in pairs.",
                    "這裡少了結尾的 {0}，或是前面漏了逗號或 +。請檢查括號是否成對。"),
            Rule.of(
                    "expected expected2",
                    "^'([({])'(?: or '[;\\[]')? expected",
                    "An opening {0} is missing here. Conditions and arguments go in ( ), and the body of a class or method in { }.",
                    "這裡少了開頭的 {0}。條件和引數要放在 ( ) 裡，類別和方法的內容要放在 { } 裡。"),
            Rule.of(
                    "expected",
                    "^<identifier> expected",
                    "A name is missing here. Each variable and parameter needs a type and a name that is not a keyword, and statements must be inside a method.",
                    "這裡少了名稱。每個變數和參數都要有型別和名稱（不能用關鍵字），而敘述必須寫在方法裡面。"),
            Rule.of(
                    "dot.class.expected",
                    "A type stands where a value belongs. When you call a method, write only the values: f(a), not f(int a) or f(a[]).",
                    "該寫值的地方寫成了型別。呼叫方法時只要寫值，例如 f(a)，不要寫成 f(int a) 或 f(a[])。"),
            Rule.of(
                    "expected4 expected3 class.method.or.field.expected feature.not.supported.in.source",
                    "^class, |implicitly declared|unnamed classes",
                    "This code is outside the class. Imports come first, and all methods go between the braces of the class. Check also how the words before the name of the class are spelt.",
                    "這段程式寫在類別外面了。import 要放在最前面，所有方法都要放在類別的大括號裡；也請檢查類別名稱前面的關鍵字有沒有拼錯。"),
            Rule.of(
                    "feature.not.supported.in.source preview.feature.disabled",
                    "This is a feature of a newer Java. Submissions are compiled as Java 17, so write it another way.",
                    "這是較新版 Java 才有的語法。繳交的程式是以 Java 17 編譯的，請換個寫法。"),
            Rule.of(
                    "expected expected2 expected3 expected4",
                    "^(.+) expected",
                    "Java expected {0} here. Look for something missing or extra just before this place.",
                    "Java 預期這裡會出現 {0}。請檢查前面是否少打或多打了什麼。"),
            Rule.of(
                    "premature.eof",
                    "The file ends before the code does. A closing brace } is probably missing: every { needs one.",
                    "程式還沒寫完，檔案就結束了。多半是少了右大括號 }：每個 { 都要有對應的 }。"),
            Rule.of(
                    "unclosed.str.lit",
                    "A string has no closing \". A string must end on the line where it starts.",
                    "字串少了結尾的雙引號 \"。字串必須在同一行結束。"),
            Rule.of(
                    "unclosed.char.lit empty.char.lit illegal.line.end.in.char.lit",
                    "Single quotes hold exactly one character, as in 'a'. Use double quotes for any other text.",
                    "單引號裡必須剛好是一個字元，例如 'a'。其他文字請用雙引號。"),
            Rule.of(
                    "unclosed.comment",
                    "A comment starts here with /* and never ends. Close it with */.",
                    "從這裡的 /* 開始的註解沒有結束，請補上 */。"),
            Rule.of(
                    "illegal.esc.char illegal.unicode.esc",
                    "A backslash starts an escape such as \\n, and this is not a valid one. Write \\\\ for the backslash itself. Even in a comment, \\u needs four hexadecimal digits.",
                    "反斜線是跳脫序列（例如 \\n）的開頭，但這裡的寫法不正確。要表示反斜線本身請寫 \\\\。即使在註解裡，\\u 後面也必須接四位十六進位數字。"),
            Rule.of(
                    "illegal.char",
                    "character: '(.+)'",
                    "The character {0} can only stand inside quotes or in a comment. A comment starts with //.",
                    "字元 {0} 只能寫在引號或註解裡。註解要以 // 開頭。"),
            Rule.of(
                    "illegal.start.of.expr illegal.start.of.stmt",
                    "Java expected a value or a statement here. Look for a missing value, an extra operator or bracket, or public or static inside a method.",
                    "這裡應該是一個值或敘述。請檢查是否漏了值、多了運算子或括號，或是在方法裡寫了 public 或 static。"),
            Rule.of(
                    "illegal.start.of.type statement.not.expected",
                    "Java expected a declaration here. Statements such as for, if and return must be inside a method, and a list of parameters cannot end with a comma.",
                    "這裡應該是宣告。for、if、return 等敘述必須寫在方法裡面，參數列的最後也不能多一個逗號。"),
            Rule.of(
                    "not.stmt",
                    "This is a value, not a statement: it does nothing by itself. Assign it with =, or add ( ) if you meant to call a method.",
                    "這只是一個值，不是敘述，單獨寫沒有任何作用。請用 = 把它指定給變數；如果是要呼叫方法，請加上 ( )。"),
            Rule.of(
                    "else.without.if",
                    "This else belongs to no if. Remove any ; right after if (...), and put braces around the statements of the if.",
                    "這個 else 找不到對應的 if。請拿掉 if (...) 後面多餘的分號，並用大括號把 if 的敘述包起來。"),
            Rule.of(
                    "invalid.meth.decl.ret.type.req",
                    "A method needs a return type before its name, such as void or int. A constructor must have exactly the name of its class.",
                    "方法名稱前面要有回傳型別，例如 void 或 int。如果這是建構子，名稱必須和類別完全相同。"),
            Rule.of(
                    "variable.not.allowed",
                    "A variable cannot be declared as the only statement of an if or a loop. Put braces around the body.",
                    "if 或迴圈的內容不能只是一個變數宣告。請用大括號把內容包起來。"),
            Rule.of(
                    "int.number.too.large",
                    "This number does not fit an int. End it with L to make it a long, and do not start a number with 0.",
                    "這個數字超出 int 的範圍。要當作 long 請在結尾加上 L；另外，數字不要以 0 開頭。"),
            Rule.of(
                    "array.dimension.missing illegal.array.creation.both.dimension.and.initialization",
                    "A new array needs either its length, as in new int[8], or its elements, as in new int[] {1, 2}, but not both.",
                    "建立陣列時，要寫長度（new int[8]）或列出元素（new int[] {1, 2}），兩者擇一。"));

    private SyntaxRules() {}
}
