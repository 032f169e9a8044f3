package qilab.grader.intake;

import qilab.grader.feedback.Text;

/** How much may be handed in. */
public enum Limit {
    SOURCE_BYTES(256 << 10, "a source file may have at most 256 KiB", "單一原始檔最多 256 KiB"),
    TOTAL_BYTES(1 << 20, "the Java files may have at most 1 MiB together", "所有 Java 檔合計最多 1 MiB"),
    SOURCES(50, "there may be at most 50 Java files", "Java 檔最多 50 個"),
    UNPACKED_BYTES(1 << 30, "a zip may unpack to at most 1 GiB", "zip 檔解壓縮後最多 1 GiB"),
    ENTRIES(100_000, "a zip or folder may hold at most 100,000 entries", "zip 檔或資料夾最多只能有 100,000 個項目"),
    DEPTH(3, "zips may be nested at most 3 deep", "zip 檔最多只能包 3 層");

    private final int most;
    private final String en;
    private final String zhTw;

    Limit(int most, String en, String zhTw) {
        this.most = most;
        this.en = en;
        this.zhTw = zhTw;
    }

    /** The largest amount that is allowed. */
    public int most() {
        return most;
    }

    /** The rule, as a clause without a full stop. */
    public Text rule() {
        return Text.of(en, zhTw);
    }
}
