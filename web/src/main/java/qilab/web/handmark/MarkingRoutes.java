package qilab.web.handmark;

import qilab.web.gradebook.GradebookData;
import qilab.web.http.PageRenderer;
import qilab.web.http.Router;
import qilab.web.http.Routes;

/** Everything for marking by hand, made and joined. */
public record MarkingRoutes(GradebookData records, MarkingStores stores, PageRenderer pages) implements Routes {
    @Override
    public void addTo(Router routes) {
        MarkingQueue queue = new MarkingQueue(records, stores);
        new MarkingPage(queue, pages).addTo(routes);
        new MarkingForms(queue, new MarkingView(queue, pages)).addTo(routes);
        new OwnMarkingPage(records, stores, pages).addTo(routes);
    }
}
