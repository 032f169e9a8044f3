package qilab.web.handmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import qilab.web.account.Account;
import qilab.web.mark.HandMark;

/** Deals students to markers so that each ends up with as many, and so that as few as possible change hands. */
final class ShareOut {
    private ShareOut() {}

    /**
     * Finished work stays where it is, and so does work that one of these markers has begun.
     *
     * @param markers at least one
     * @return the marker by the student's account
     */
    static Map<String, Account> among(List<Account> markers, List<WorkToMark> all) {
        Map<String, Account> shares = new HashMap<>();
        Map<Account, Integer> load = new LinkedHashMap<>();
        markers.forEach(marker -> load.put(marker, 0));
        List<WorkToMark> free = new ArrayList<>();
        for (WorkToMark work : all) {
            Account marker = work.marker();
            HandMark given = work.total().given();
            if (!given.finished() && !(given.isBegun() && load.containsKey(marker))) {
                free.add(work);
            } else if (marker != null) {
                shares.put(work.student().id(), marker);
                load.computeIfPresent(marker, (same, count) -> count + 1);
            }
        }
        List<Account> places = new ArrayList<>();
        while (places.size() < free.size()) {
            Account idlest = Collections.min(load.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            load.merge(idlest, 1, Integer::sum);
            places.add(idlest);
        }
        List<WorkToMark> moving = new ArrayList<>();
        for (WorkToMark work : free) {
            Account marker = work.marker();
            if (marker != null && places.remove(marker)) {
                shares.put(work.student().id(), marker);
            } else {
                moving.add(work);
            }
        }
        for (int i = 0; i < moving.size(); i++) {
            shares.put(moving.get(i).student().id(), places.get(i));
        }
        return shares;
    }
}
