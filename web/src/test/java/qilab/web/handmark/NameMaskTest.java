package qilab.web.handmark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.web.account.Account;
import qilab.web.account.Person;
import qilab.web.http.Role;

class NameMaskTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hua Lin | B0977 | by Hua Lin, LIN_HUA, HuaLin.java | by ▒▒▒, ▒▒▒, ▒▒▒.java
            Hua Lin | B0977 | b0977Main hua@school.example line | ▒▒▒Main ▒▒▒ line
            Ann     | 007   | cannot Ann FinesAnn AnnFines      | cannot ▒▒▒ Fines▒▒▒ ▒▒▒Fines
            Ann     | 007   | Fines007 = 10070                  | Fines▒▒▒ = 10070
            沈美玲   | B0412 | 作者沈美玲，我是美玲                | 作者▒▒▒，我是▒▒▒
            A (b)*  | x     | int x; // a (b)*                  | int x; // ▒▒▒
            """)
    void namesAreBlottedOutAndCodeIsLeft(String name, String login, String written, String shown) {
        Person person = new Person(login, name, "hua@school.example", "");

        assertThat(NameMask.of(new Account("id", Role.STUDENT, person, false, false, true))
                        .text(written))
                .isEqualTo(shown);
    }
}
