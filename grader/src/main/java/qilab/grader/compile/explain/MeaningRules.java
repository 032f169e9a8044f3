package qilab.grader.compile.explain;

import java.util.List;

/** Explanations of errors in names, types and the flow of control. The first that fits is taken. */
final class MeaningRules {
    static final List<Rule> ALL = List.of(
            Rule.of(
                    "doesnt.exist",
                    "^package system ",
                    "Write System with a capital S. Java tells upper case from lower case.",
                    "System 的 S 要大寫。Java 會區分大小寫。"),
            Rule.of(
                    "doesnt.exist",
                    "^package (\\S+) ",
                    "Java cannot find {0}. Check the spelling. Only the standard library, the exercise's code and the files that you hand in can be used.",
                    "找不到 {0}，請檢查拼字。能使用的只有 Java 標準函式庫、題目提供的程式，以及你繳交的檔案。"),
            Rule.of(
                    "prob.found.req",
                    "lossy conversion from (\\w+) to (\\w+)",
                    "A value of type {0} may lose part of itself as {1}. If that is what you want, cast it: ({1}) (...).",
                    "把 {0} 的值當成 {1} 可能會遺失資料。如果確定要這麼做，請強制轉型：({1}) (...)。"),
            Rule.of(
                    "prob.found.req",
                    "types: (.+) cannot be converted to boolean",
                    "A condition must be true or false, but this has type {0}. To compare, write ==; a single = assigns.",
                    "條件必須是 true 或 false，但這裡的型別是 {0}。比較要用 ==，單一個 = 是指定。"),
            Rule.of(
                    "prob.found.req",
                    "unexpected return value",
                    "This method is void, so it cannot return a value. Write return; by itself, or leave it out.",
                    "這個方法是 void，不能回傳值。請只寫 return;，或把它拿掉。"),
            Rule.of(
                    "prob.found.req",
                    "missing return value",
                    "This method must return a value. Write it after return.",
                    "這個方法必須回傳一個值，請把它寫在 return 後面。"),
            Rule.of(
                    "prob.found.req void.not.allowed.here",
                    "types: void cannot|'void' type",
                    "This method is void: it gives back no value to print or store. Call it as a statement of its own.",
                    "這個方法是 void，沒有回傳值可以印出或儲存。請把呼叫單獨寫成一個敘述。"),
            Rule.of(
                    "prob.found.req",
                    "types: (.+) cannot be converted to (.+)",
                    "This value has type {0}, but {1} is needed here.",
                    "這個值的型別是 {0}，但這裡需要的是 {1}。"),
            Rule.of(
                    "cant.apply.symbol",
                    "^(?:method|constructor) (\\S+) .*\\s+required: no arguments\\s+found: +(.+)",
                    "{0} takes no arguments, but is called with ({1}).",
                    "{0} 不需要引數，但呼叫時給了 ({1})。"),
            Rule.of(
                    "cant.apply.symbol",
                    "^(?:method|constructor) (\\S+) .*\\s+required: (.+)\\s+found: +no arguments",
                    "{0} takes ({1}), but is called with no arguments.",
                    "{0} 需要的引數是 ({1})，但呼叫時沒有給引數。"),
            Rule.of(
                    "cant.apply.symbol",
                    "^(?:method|constructor) (\\S+) .*\\s+required: (.+)\\s+found: +(.+)",
                    "{0} takes ({1}), but is called with ({2}). The arguments must match in number, order and type.",
                    "{0} 需要的引數是 ({1})，但呼叫時給的是 ({2})。引數的個數、順序和型別都要相符。"),
            Rule.of(
                    "cant.apply.symbols",
                    "found for ([^(]+)(.*)",
                    "No version of {0} can be called with {1}. Check the number, order and types of the arguments.",
                    "沒有任何一個 {0} 能接受 {1}。請檢查引數的個數、順序和型別。"),
            Rule.of(
                    "missing.ret.stmt",
                    "This method can reach its end without returning a value. Every way through it needs a return, also when no if applies or a loop never runs.",
                    "這個方法可能執行到結尾都沒有回傳值。每一條執行路徑都要有 return，包括 if 都不成立、或迴圈一次也沒執行的情況。"),
            Rule.of(
                    "var.might.not.have.been.initialized var.not.initialized.in.default.constructor",
                    "variable (\\S+)",
                    "{0} may have no value yet. Give it one where you declare it.",
                    "{0} 可能還沒有值。請在宣告時就給它初始值。"),
            Rule.of(
                    "already.defined",
                    "^variable (\\S+)",
                    "There is already a variable {0}. To change its value, leave out the type; for a second variable, choose another name.",
                    "變數 {0} 已經宣告過了。要改它的值，前面不要再寫型別；要另一個變數，請換個名稱。"),
            Rule.of(
                    "already.defined duplicate.class",
                    "^(?:duplicate class:|\\w+) (\\S+)",
                    "{0} is written twice. Keep one version and delete the other.",
                    "{0} 寫了兩次。請保留一個版本，刪掉另一個。"),
            Rule.of(
                    "unreachable.stmt",
                    "This statement can never run: it follows a return, throw, break, continue or endless loop. If the skeleton's throw is still above it, delete that line.",
                    "這個敘述永遠執行不到，因為它前面是 return、throw、break、continue 或無窮迴圈。如果起始程式的 throw 還留在上面，請刪掉那一行。"),
            Rule.of(
                    "non-static.cant.be.ref",
                    "^non-static variable this ",
                    "A static method has no this. If you are creating an object of a nested class, declare that class static.",
                    "static 方法裡沒有 this。如果你是要建立巢狀類別的物件，請把那個類別宣告為 static。"),
            Rule.of(
                    "non-static.cant.be.ref",
                    "^non-static \\w+ (\\S+)",
                    "{0} belongs to an object, but is used without one. If it is your own, declare it static; otherwise use it through an object.",
                    "{0} 屬於物件，這裡卻沒有透過物件使用它。如果是你自己寫的，請加上 static；否則請透過物件來使用。"),
            Rule.of(
                    "operator.cant.be.applied.1",
                    "operator '(.+)'\\s+first type: +(.+)\\s+second type: +(.+)",
                    "The operator {0} does not work on {1} and {2}. Check the type on each side.",
                    "運算子 {0} 不能用在 {1} 和 {2} 之間。請檢查兩邊的型別。"),
            Rule.of(
                    "operator.cant.be.applied",
                    "type (.+) for unary operator '(.+)'",
                    "The operator {1} does not work on {0}.",
                    "運算子 {1} 不能用在 {0} 上。"),
            Rule.of(
                    "incomparable.types",
                    "types: (.+) and (.+)",
                    "{0} cannot be compared with {1}. Both sides must be the same kind of value.",
                    "{0} 不能和 {1} 比較，兩邊必須是同一類的值。"),
            Rule.of(
                    "array.req.but.found",
                    "but (.+) found",
                    "Only an array can be followed by [ ], and this has type {0}. Count the [ ]; a String uses charAt(i), and a List get(i).",
                    "只有陣列後面可以接 [ ]，但這裡的型別是 {0}。請數數看 [ ] 的個數；String 要用 charAt(i)，List 要用 get(i)。"),
            Rule.of(
                    "cant.deref",
                    "^(\\S+)",
                    "A value of type {0} has no methods or fields, so no dot can follow it.",
                    "{0} 型別的值沒有方法或欄位，後面不能接「.」。"),
            Rule.of(
                    "unreported.exception",
                    "exception ([^\\s;]+)",
                    "This can throw {0}. Put it in try and catch, or add throws {0} to the method.",
                    "這裡可能拋出 {0}。請用 try 和 catch 處理，或在方法上加 throws {0}。"),
            Rule.of(
                    "cant.assign.val.to.final.var cant.assign.val.to.var",
                    "variable (\\S+)",
                    "{0} is final, so its value cannot be changed.",
                    "{0} 是 final，不能改變它的值。"),
            Rule.of(
                    "unexpected.type",
                    "required: variable",
                    "Only a variable or an array element can be given a value. To compare, write ==.",
                    "只有變數或陣列元素可以被指定值。如果是要比較，請用 ==。"),
            Rule.of(
                    "type.found.req",
                    "found: +(int|long|double|float|char|byte|short|boolean)\\b",
                    "{0} cannot stand between < and >. Use its class, such as Integer for int or Character for char.",
                    "< > 裡面不能寫 {0}。請改用對應的類別，例如 int 用 Integer、char 用 Character。"),
            Rule.of(
                    "foreach.not.applicable.to.type",
                    "found: +(.+)",
                    "A for-each loop needs an array or a collection after the colon, but this has type {0}.",
                    "for-each 迴圈的冒號後面必須是陣列或集合，但這裡的型別是 {0}。"),
            Rule.of(
                    "break.outside.switch.loop cont.outside.loop",
                    "break and continue only work inside a loop (break also in a switch). Look for a ; right after for (...) or while (...). To leave a method, use return.",
                    "break 和 continue 只能用在迴圈裡（break 也能用在 switch 裡）。請檢查 for (...) 或 while (...) 後面是否多了分號；要離開方法請用 return。"),
            Rule.of(
                    "missing.meth.body.or.decl.abstract",
                    "This method has no body. Remove the ; after its ( ), and write its statements between { and }.",
                    "這個方法沒有內容。請拿掉 ( ) 後面的分號，並把敘述寫在 { 和 } 之間。"),
            Rule.of(
                    "report.access",
                    "^(.+) has (\\w+) access in (.+)",
                    "{0} is {1} in {2}, so it cannot be used here.",
                    "{0} 在 {2} 裡是 {1}，所以不能在這裡使用。"),
            Rule.of(
                    "cant.ref.non.effectively.final.var",
                    "A lambda or inner class can only use local variables that never change. Copy the value into a new variable first.",
                    "lambda 或內部類別只能使用值不會改變的區域變數。請先把值複製到一個新的變數。"),
            Rule.of(
                    "does.not.override.abstract",
                    "^(.+) is not abstract .* method (\\S+) in (.+)",
                    "{0} must have the method {1}, which {2} asks for. Check its name and parameters.",
                    "{0} 必須實作 {2} 要求的方法 {1}。請檢查名稱和參數。"),
            Rule.of(
                    "limit",
                    "This is larger than a Java class file can hold. Split it into smaller methods or values.",
                    "這段程式超過 Java 類別檔能容納的大小。請拆成比較小的方法或值。"));

    private MeaningRules() {}
}
