package qilab.grader.randomness;

import qilab.grader.feedback.Text;

/** The mistakes that the referee knows by their behaviour. */
public enum ShuffleFault {
    WHOLE_ARRAY(
            "Once a piece has been drawn from a bag, can it be drawn again? At each step, which cells are still the bag?",
            "棋子從袋子裡抽出來之後，還會再被抽到嗎？每一步的時候，哪些格子還算是袋子？"),
    NO_PIECE_STAYS(
            "The piece on the cell that you are filling is still in the bag. Can your random choice ever pick it?",
            "正要填的那一格上的棋子，也還在袋子裡。你的亂數有可能抽到它嗎？"),
    CELL_NEVER_MOVES(
            "Write down the first and last value of your loop variable, and the smallest and largest random choice. Which cell is none of them?",
            "寫下迴圈變數的第一個和最後一個值，還有亂數的最小值和最大值。哪一格從來沒被碰到？"),
    STOPS_EARLY(
            "When two pieces are left in the bag there is still a choice to make. How often does your loop run for two pieces?",
            "袋子裡剩兩顆棋子時，仍然需要抽一次。只有兩顆棋子時，你的迴圈跑幾圈？"),
    TOO_FEW_SWAPS(
            "Random pairs miss some cells altogether, and more swaps only make that rarer. How could every cell get its turn exactly once?",
            "隨機挑兩格交換，總有些格子一次也沒被挑到，多換幾次也只是讓這種情況變少。怎樣才能讓每一格剛好輪到一次？"),
    ONE_PARITY(
            "Each swap of two different cells turns an even order into an odd one, and back. What if a step were allowed to change nothing?",
            "每交換兩個不同的格子，順序的奇偶性就翻轉一次。如果允許某一步什麼都不改變呢？"),
    ONLY_ROTATIONS(
            "Cutting a deck is not shuffling it. How many random choices does it take to empty a bag?",
            "切牌不等於洗牌。要把整袋棋子抽完，需要做幾次隨機的選擇？"),
    OWN_GENERATOR(
            "One seed always gives one order, so a few seeds give few orders. Which generator do your choices come from, and who seeds it?",
            "一個種子只會洗出一種順序，種子少，順序就少。你的亂數來自哪一個產生器？它的種子是誰設定的？"),
    MODULO_BIAS(
            "Take the remainders of 0 to 9 when divided by 3: does each come up equally often? Can the generator give you just the range that you need?",
            "把 0 到 9 都除以 3 取餘數，每個餘數出現的次數一樣嗎？能不能直接請亂數產生器給你需要的範圍？"),
    UNRECOGNISED(
            "Follow your code on paper with three pieces. At each step, does every piece that is left in the bag have the same chance?",
            "用三顆棋子在紙上跟著程式走一遍。每一步的時候，袋子裡剩下的每顆棋子被抽到的機會都一樣嗎？");

    private final String en;
    private final String zhTw;

    ShuffleFault(String en, String zhTw) {
        this.en = en;
        this.zhTw = zhTw;
    }

    Text hint() {
        return new Text(en, zhTw);
    }
}
