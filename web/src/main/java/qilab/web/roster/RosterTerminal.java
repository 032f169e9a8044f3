package qilab.web.roster;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Language;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.grader.intake.Decoder;
import qilab.web.account.Account;
import qilab.web.http.PublicUrl;

/** What the commands {@code roster} and {@code token} do. Whoever can run them can read the database anyway. */
public record RosterTerminal(RosterStore store, Language language, PrintWriter out, PrintWriter err) {
    /** @param encoding null to work it out */
    public void importFile(Path file, @Nullable String encoding, boolean dryRun) {
        Roster roster =
                RosterReader.read(file.toString(), content(file), encoding == null ? null : Decoder.charset(encoding));
        Import plan = dryRun ? store.preview(roster) : store.apply(null, roster);
        plan.notes().forEach(note -> err.println(note.in(language)));
        for (Import.Line line : plan.changes()) {
            out.println(
                    line.known() == null
                            ? "+ " + line.person().oneLine()
                            : "~ " + line.known().person().oneLine() + " -> "
                                    + line.person().oneLine());
        }
        Text ending = dryRun ? Text.of("Nothing was stored.", "這只是預覽，沒有儲存。") : Text.EMPTY;
        out.println(plan.summary().then(ending).in(language));
    }

    public void printLinks(PublicUrl url) throws IOException {
        out.print(Slip.csv(store.linksForNewcomers(null, student -> true, url.origin())));
    }

    public void printLink(String login, PublicUrl url) {
        out.println(store.newLink(null, account(login), url.origin()).link());
    }

    public void printToken(String login) {
        out.println(store.newToken(account(login)));
    }

    private Account account(String login) {
        return store.accounts()
                .withLogin(login)
                .filter(Account::active)
                .orElseThrow(() -> new UsageException(Text.of(
                        "No active account has the id \"{0}\": check --data or --db, and the roster.",
                        "沒有學號或帳號為「{0}」的有效帳號：請檢查 --data 或 --db，以及名單。", Visible.shortened(login, 100))));
    }

    private static byte[] content(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(RosterReader.MOST_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new UsageException(Text.of("There is no file {0}.", "找不到檔案 {0}。", file));
        } catch (IOException e) {
            throw new UsageException(Text.of("{0} is a folder, or cannot be read.", "{0} 是資料夾，或是無法讀取。", file));
        }
    }
}
