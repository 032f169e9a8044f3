package qilab.grader.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.feedback.Text;

@EnabledOnOs(OS.LINUX)
class BubblewrapTest {
    private static final String COMPLAINT = "bwrap: setting up uid map: Permission denied";

    @TempDir
    Path folder;

    @Test
    void underAppArmorsRestrictionTheAdviceHasTheManualsCommandsForTheRealProgram() throws IOException {
        Files.writeString(folder.resolve("apparmor_restrict_unprivileged_userns"), "1\n");
        Path program = Files.createFile(folder.resolve("program")).toRealPath();

        Text advice =
                Bubblewrap.whyBroken(Files.createSymbolicLink(folder.resolve("link"), program), COMPLAINT, folder);

        assertThat(advice.en()).contains(COMPLAINT, "AppArmor");
        List<String> commands = advice.en().lines().skip(1).map(String::strip).toList();
        assertThat(commands).hasSize(2);
        assertThat(advice.zhTw()).contains(commands);
        assertThat(Files.readString(Path.of("../docs/isolation.md")).replace("/usr/bin/bwrap", program.toString()))
                .contains(commands);
    }

    @Test
    void otherwiseAppArmorIsNotBlamed() throws IOException {
        assertThat(Bubblewrap.whyBroken(folder, COMPLAINT, folder).en())
                .contains(COMPLAINT)
                .doesNotContain("AppArmor");

        Files.writeString(folder.resolve("apparmor_restrict_unprivileged_userns"), "0\n");
        assertThat(Bubblewrap.whyBroken(folder, COMPLAINT, folder).en()).doesNotContain("AppArmor");
    }
}
