package qilab.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import qilab.web.account.Person;
import qilab.web.http.Role;
import qilab.web.signon.MockProvider;

class SignOnPagesTest extends InClassroom {
    @Test
    void anAdministratorSetsItUpAndAStudentSignsOnFromAPhone() throws IOException {
        room.instructor();
        signIn(room.account(Role.INSTRUCTOR, "teacher", ""));
        room.account(Role.STUDENT, new Person("002", "陳俊", "a.rather.long.address.of.a.student@school.test", ""));
        browser.resize(360, 740);
        try (MockProvider provider = new MockProvider(folder)) {
            browser.driver.get(room.url("/admin/sign-on"));
            Map.of(
                            "issuer",
                            provider.issuer("school"),
                            "client",
                            "qilab",
                            "secret",
                            MockProvider.SECRET,
                            "name",
                            "School")
                    .forEach(
                            (name, value) -> browser.find("[name=" + name + "]").sendKeys(value));
            browser.click("#provider button");
            signOnAs("lin");
            inspectAndClick("#save");
            inspectAndClick("#passwords button");
            browser.find("#passwords [value=true]");
            browser.driver.get(room.url("/account?lang=zh-TW"));
            inspectAndClick(".headline button");
            browser.find("a#sign-on");

            browser.driver.get(room.url(TWICE));
            signOnAs("nobody");
            inspectAndClick("#why + p a");
            signOnAs("a.rather.long.address.of.a.student");
            inspectAndClick("#mine");

            assertThat(browser.find(".me").getText()).isEqualTo("陳俊");
            assertThat(browser.driver.getCurrentUrl()).isEqualTo(room.url(TWICE));
        }
    }

    private void signOnAs(String name) throws IOException {
        inspectAndClick("a#sign-on");
        browser.find("[name=username]").sendKeys(name);
        browser.find("[name=claims]")
                .sendKeys(new ObjectMapper().writeValueAsString(MockProvider.verified(name + "@school.test")));
        browser.click("#go");
    }

    private void inspectAndClick(String selector) {
        browser.find(selector);
        assertThat(browser.violations()).as(selector).isEmpty();
        assertThat(browser.pageWidth()).as(selector).isLessThanOrEqualTo(360);
        browser.click(selector);
    }
}
