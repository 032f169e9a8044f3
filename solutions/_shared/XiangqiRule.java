import qilab.grader.feedback.Text;

/** The rule that forbids a move: what to say about a move that breaks it, and what to think about. */
enum XiangqiRule {
    ALLOWED("", "", "", ""),
    MALFORMED(
            "it is not written as the task asks, with points that are on the board",
            "它的寫法不符合題目的格式，或是用到了棋盤外的點",
            "A move reads like h2e2. Files run from a to i, and ranks from 0 to 9.",
            "著法要寫成 h2e2 這樣。直線是 a 到 i，橫線是 0 到 9。"),
    NOT_MINE(
            "it does not start from a piece that you were asked to move",
            "它的起點不是這次該走的棋子",
            "A move names its starting point first. Whose piece is there? Is anything left in your list from an earlier call?",
            "著法要先寫起點。那個點上是誰的棋子？你的 List 裡有沒有上一次呼叫留下來的東西？"),
    SHAPE(
            "that piece does not move in that way",
            "這種棋子不能這樣走",
            "For each of the piece's moves, write down how much the rank and the file change. Which pair of numbers is this one?",
            "把這種棋子的每一種走法寫下來：rank 和 file 各改變多少？這一步又是哪一組數字？"),
    PALACE(
            "it leaves the palace",
            "它走出了九宮",
            "A palace has four sides, and each colour has its own. Which of the limits does this point break?",
            "九宮有四個邊界，而且紅黑各有一個。這個點超出了哪一個邊界？"),
    RIVER(
            "an elephant never crosses the river",
            "象（相）不能過河",
            "Which ranks are on Red's side of the river, and which on Black's? It is the destination that counts.",
            "哪幾條橫線在紅方這一岸，哪幾條在黑方那一岸？要看的是終點。"),
    EYE(
            "a piece stands on the elephant's eye",
            "象眼被塞住了",
            "The eye is halfway between the start and the destination. Does it matter whose piece stands there?",
            "象眼在起點和終點的正中間。站在那裡的是哪一方的棋子，有差別嗎？"),
    LEG(
            "a piece stands on the horse's leg",
            "馬腳被拐住了",
            "The leg is right beside the horse, in the direction in which it goes two points. A piece of either colour blocks it.",
            "馬腳緊鄰著馬，在它要走兩格的那個方向上。不管是哪一方的棋子，都會拐馬腳。"),
    BACKWARD(
            "a soldier never moves backward",
            "兵（卒）不能後退",
            "Forward means towards the enemy. Does the rank grow or shrink for each colour?",
            "「前進」是朝對方走。紅方和黑方前進時，rank 各是變大還是變小？"),
    NOT_ACROSS(
            "a soldier moves sideways only after it has crossed the river",
            "兵（卒）過河之後才能橫走",
            "Standing on your own bank is not yet across. Which is the first rank across the river for each colour?",
            "站在自己這邊的河岸，還不算過河。對紅方和黑方來說，過河後的第一條橫線各是哪一條？"),
    BLOCKED(
            "another piece is in the way",
            "中途有棋子擋住",
            "Walk along the line one point at a time. What should happen to the walk at the first piece, of either colour?",
            "沿著線一點一點往前走。遇到第一顆棋子時，不管它是哪一方的，接下來該怎麼辦？"),
    NO_SCREEN(
            "a cannon captures only by jumping over a screen",
            "炮一定要隔著炮架才能吃子",
            "The first piece that a cannon meets is never its target. What is that piece for?",
            "炮遇到的第一顆棋子絕對不是它要吃的。那顆棋子的作用是什麼？"),
    SCREENS(
            "it jumps over more than one piece",
            "它跳過了不只一顆棋子",
            "Beyond the screen, only the first piece matters, whichever colour it has. Does your search stop there?",
            "過了炮架之後，只需要看第一顆棋子，不管它是哪一方的。你的搜尋有在那裡停下來嗎？"),
    FRIEND(
            "it lands on a piece of its own side",
            "終點上是自己的棋子",
            "The destination may be empty, a friend or an enemy. How do you tell the three apart, for both colours?",
            "終點可能是空的、自己的棋子或對方的棋子。紅方和黑方各要怎麼分辨這三種情況？"),
    STILL_IN_CHECK(
            "the general is in check, and is still attacked after it",
            "現在正被將軍，走完這一步仍然被將軍",
            "Make the move on a board first, and then ask whether any enemy piece could land on your general.",
            "先在棋盤上把這一步走出來，再看對方有沒有任何棋子能走到你的將（帥）所在的點。"),
    INTO_CHECK(
            "the general would be attacked there",
            "將（帥）走到那裡會被攻擊",
            "When the general itself moves, on which point do you look for attacks: the old one or the new one?",
            "走的是將（帥）自己時，你檢查的是原來的點，還是新的點？"),
    PINNED(
            "it uncovers an attack on its own general",
            "這顆棋子一離開，自己的將（帥）就會被攻擊",
            "Any piece can endanger the general by leaving its point. Do you test every move, with its starting point emptied?",
            "任何棋子離開原位，都可能讓將（帥）陷入危險。你是不是每一步都有檢查，而且有把起點清空？"),
    SCREENING(
            "the piece would become the screen for an attack on its own general",
            "這顆棋子會變成對方的炮架，讓自己的將（帥）被攻擊",
            "A piece can endanger the general by arriving, too. Is it on its new point when you look for attacks?",
            "棋子走到某個點，也可能害到自己的將（帥）。檢查有沒有被攻擊時，它已經在新的位置上了嗎？"),
    FACING(
            "the two generals would face each other",
            "將和帥會照面",
            "After the move, are the generals on one file with nothing between them? Moving another piece away can do that too.",
            "走完之後，將和帥是不是在同一條直線上，中間沒有棋子？把別的棋子移開也可能造成這種情況。"),
    ONE_MOVE_ONLY(
            "only Red's soldiers may take two steps in a turn",
            "只有紅方的兵才能在一個回合裡走兩步",
            "Check the side to move, and the piece that makes each of the two steps.",
            "先看輪到哪一方，再看這兩步各是由哪一種棋子走的。"),
    ILLEGAL_STEP(
            "one of its two steps is not legal at the moment when it is made",
            "其中有一步在走的當下並不合法",
            "The first step is judged on the board as it is, and the second on the board after the first.",
            "第一步要用原來的棋盤來判斷，第二步則要用走完第一步之後的棋盤。"),
    CHECK_ENDS_TURN(
            "its first step gives check, which ends the turn",
            "第一步已經將軍，回合就此結束",
            "Before you look for a second step, ask about a general. Whose?",
            "找第二步之前，要先看看有沒有人被將軍。該看哪一方？");

    final Text reason;
    final Text hint;

    XiangqiRule(String reason, String reasonZhTw, String hint, String hintZhTw) {
        this.reason = new Text(reason, reasonZhTw);
        this.hint = new Text(hint, hintZhTw);
    }
}
