import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.check.Check;
import qilab.grader.check.Hidden;
import qilab.grader.check.New;
import qilab.grader.check.Reference;
import qilab.grader.check.Structure;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

class AccountChecks {
    /** Stands for the objects of the student's class of the same name. */
    interface Account {
        int balance();

        void deposit(int amount);

        void withdraw(int amount);

        void transferTo(Account other, int amount);

        @Override
        String toString();
    }

    interface Bank {
        @New
        Account open(String owner);

        default Account open(String owner, int balance) {
            Account account = open(owner);
            account.deposit(balance);
            return account;
        }
    }

    @Check(id = "open", points = 15, title = "A new account is empty", titleZhTw = "新帳戶的餘額是 0")
    void opensEmpty(Bank bank) {
        Account mei = bank.open("Mei");
        Account jun = bank.open("Jun");
        assertEquals(0, mei.balance());
        assertEquals("Mei: $0", mei.toString());
        assertEquals("Jun: $0", jun.toString());
    }

    @Check(id = "private", points = 10, needs = "open", title = "The fields are private", titleZhTw = "欄位都是 private")
    void hidesItsFields(Structure structure) {
        structure.assertFollows(
                fields().that().areNotStatic().and().areDeclaredInClassesThat().areTopLevelClasses().should().bePrivate(),
                Text.of("Every field should be private.", "每個欄位都應該是 private。"));
    }

    @Check(id = "history", points = 30, title = "The balance follows the money", titleZhTw = "餘額會跟著存提款改變")
    void keepsItsBalance(Bank bank, Reference reference) {
        reference.assertSameResults(bank, pick -> pick.list(0, 8, () -> pick.integer(-99, 99)), (code, changes) -> {
            Account account = code.open("Mei", 1000);
            for (int change : changes) {
                if (change > 0) {
                    account.deposit(change);
                } else if (change < 0) {
                    account.withdraw(-change);
                }
            }
            return List.of(account.balance(), account.toString());
        });
    }

    @Check(id = "refusals", points = 20, title = "Bad amounts are refused", titleZhTw = "會拒絕不合理的金額")
    @ParameterizedTest
    @ValueSource(ints = {0, -5})
    void refusesBadAmounts(int amount, Bank bank, Student student) {
        Account account = bank.open("Mei", 100);
        student.assertThrows(IllegalArgumentException.class, () -> account.deposit(amount));
        student.assertThrows(IllegalArgumentException.class, () -> account.withdraw(amount));
        student.assertThrows(IllegalStateException.class, () -> account.withdraw(101));
        account.withdraw(100);
        assertEquals(0, account.balance());
    }

    @Check(id = "transfer", points = 15, title = "A transfer moves the money", titleZhTw = "轉帳會把錢轉過去")
    void transfers(Bank bank) {
        Account mei = bank.open("Mei", 100);
        Account jun = bank.open("Jun");
        mei.transferTo(jun, 30);
        assertEquals(70, mei.balance());
        assertEquals(30, jun.balance());
        mei.transferTo(jun, 70);
        assertEquals(0, mei.balance());
        assertEquals(100, jun.balance());
    }

    @Check(
            id = "failed-transfer",
            points = 10,
            hidden = Hidden.RESULT,
            title = "A refused transfer changes nothing",
            titleZhTw = "轉帳被拒絕時，什麼都不會改變")
    void refusesAWholeTransfer(Bank bank, Student student) {
        Account mei = bank.open("Mei", 100);
        Account jun = bank.open("Jun", 5);
        student.assertThrows(IllegalStateException.class, () -> mei.transferTo(jun, 101));
        student.assertThrows(IllegalArgumentException.class, () -> mei.transferTo(jun, 0));
        student.assertThrows(IllegalArgumentException.class, () -> mei.transferTo(jun, -1));
        assertEquals(100, mei.balance());
        assertEquals(5, jun.balance());
    }
}
