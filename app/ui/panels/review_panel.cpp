#include "ui/panels/review_panel.hpp"

#include "ui/canvas/thumbnails.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/frame_grid.hpp"
#include "ui/widgets/item_text.hpp"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace hitmask::app {

/// The frame as it is now, its name, and under that what is wrong with it.
class ReviewPanel::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ReviewPanel& panel) : QStyledItemDelegate(&panel), m_panel(panel) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = m_panel.m_list->viewport()->width() - textLeft;
        const int text =
            wrappedHeight(index.data().toString(), option.font, width) +
            wrappedHeight(index.data(Qt::AccessibleDescriptionRole).toString(), option.font, width);
        return {0, std::max(side, text) + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Advice& advice = m_panel.m_listed[index.row()];
        const Editor& editor = m_panel.m_editor;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        if (const Sheet* sheet = editor.snapshot().sheet(advice.sheet)) {
            paintThumbnail(*painter, {option.rect.topLeft() + QPoint(3, 3), QSize(side, side)}, editor,
                           *sheet, advice.frame, advice.layer, option.palette);
        }
        QRect box = option.rect.adjusted(textLeft, 4, 0, 0);
        for (const Qt::ItemDataRole role : {Qt::DisplayRole, Qt::AccessibleDescriptionRole}) {
            const QString text = index.data(role).toString();
            box.setHeight(wrappedHeight(text, option.font, box.width()));
            painter->setPen(option.palette.color(role == Qt::DisplayRole ? QPalette::Text : roles::muted));
            paintWrapped(*painter, box, text);
            box.translate(0, box.height());
        }
    }

private:
    static constexpr int side = 34;
    static constexpr int textLeft = side + 10;

    ReviewPanel& m_panel;
};

ReviewPanel::ReviewPanel(Editor& editor, ActionSet& actions)
    : FindingsPanel(editor, tr("Review")), m_actions(actions) {
    m_list->setItemDelegate(new Delegate(*this));
    MaskReview& review = editor.review;
    const auto hasAny = [&] { return !review.advice().empty(); };
    actions.add({
        {.id = "review.next",
         .text = tr("&Next Mask to Review"),
         .icon = "chevron-down",
         .shortcut = "J",
         .run = [this] { step(1); },
         .isEnabled = hasAny},
        {.id = "review.previous",
         .text = tr("&Previous Mask to Review"),
         .icon = "chevron-up",
         .shortcut = "Shift+J",
         .run = [this] { step(-1); },
         .isEnabled = hasAny},
        {.id = "review.fix",
         .text = tr("&Fix Mask"),
         .shortcut = "Ctrl+J",
         .run = [this] { fix(adviceOnStage()); },
         .isEnabled = hasAny},
        {.id = "review.accept",
         .text = tr("&Accept Mask as It Is"),
         .shortcut = "Ctrl+Shift+J",
         .run = [this] { m_editor.review.accept(adviceOnStage()); },
         .isEnabled = hasAny},
        {.id = "review.fix-all",
         .text = tr("Fix A&ll Masks"),
         .run = [this] { fix(m_editor.review.advice()); },
         .isEnabled = hasAny},
        {.id = "review.again",
         .text = tr("Review Accepted Masks A&gain"),
         .run = [&] { review.forgetAccepted(); },
         .isEnabled = [&] { return review.hasAccepted(); }},
    });
    addButtons(actions, {"review.previous", "review.next"});
    connect(&review, &MaskReview::changed, this, &ReviewPanel::refresh);
    connect(&review, &MaskReview::changed, &actions, &ActionSet::refresh);
}

void ReviewPanel::refresh() {
    const std::vector<Advice>& all = m_editor.review.advice();
    const std::span listed = std::span(all).first(std::min(all.size(), mostListed));
    const bool isSame = std::ranges::equal(listed, m_listed) && all.size() == m_total;
    const int row = m_list->currentRow();
    if (!isSame) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_listed.assign(listed.begin(), listed.end());
        m_total = all.size();
    }
    // Names may change while the advice does not.
    const Snapshot& snapshot = m_editor.snapshot();
    for (int index = 0; std::cmp_less(index, m_listed.size()); ++index) {
        const Advice& advice = m_listed[index];
        const Sheet& sheet = *snapshot.sheet(advice.sheet);
        QString name = frameTitle(sheet, advice.frame);
        if (snapshot.project.layers.size() > 1) {
            name += " · " + snapshot.project.layer(advice.layer)->name;
        }
        if (!isSame) {
            auto* item = new QListWidgetItem(m_list);
            item->setData(Qt::AccessibleDescriptionRole, advice.faultsInWords());
            item->setToolTip(plainToolTip(tr("The fix: %1, for this frame alone.").arg(advice.fixInWords())));
        }
        m_list->item(index)->setText(name);
    }
    if (!isSame) {
        finishFilling(m_total, row);
    }
    m_list->viewport()->update();
}

void ReviewPanel::goTo(int row) {
    const Advice advice = m_listed[row];
    Workspace& workspace = m_editor.workspace;
    if (workspace.view() == StageView::Map) {
        workspace.setView(StageView::Sheet);
    }
    workspace.setSheet(advice.sheet);
    workspace.setLayer(advice.layer);
    workspace.selectFrames({advice.frame});
    m_actions["view.frame"]->trigger();
}

std::vector<Advice> ReviewPanel::adviceOnStage() {
    const std::vector<int> rows = selectedRows();
    if (rows.size() == 1) {
        goTo(rows.front());
    }
    std::vector<Advice> advice;
    std::ranges::transform(rows, std::back_inserter(advice), [this](int row) { return m_listed[row]; });
    return advice;
}

void ReviewPanel::fix(const std::vector<Advice>& advice) {
    const auto isLocked = [this](const Advice& each) {
        return m_editor.project().layer(each.layer)->isLocked;
    };
    emit m_editor.notice(
        std::ranges::any_of(advice, isLocked) ? tr("Masks on locked layers were left as they are.")
        : advice.size() == 1
            ? tr("%1 now has its own settings: %2.")
                  .arg(frameTitle(*m_editor.snapshot().sheet(advice.front().sheet), advice.front().frame),
                       advice.front().fixInWords())
            : tr("%1 frames now have settings of their own.").arg(advice.size()));
    m_editor.review.fix(advice);
}

std::vector<FindingsPanel::Offer> ReviewPanel::offersFor(const std::vector<int>& rows) {
    const auto running = [this](const char* id) { return [action = m_actions[id]] { action->trigger(); }; };
    const QString fixHint =
        rows.size() == 1
            ? tr("Give this frame its own settings: %1 (Ctrl+J)").arg(m_listed[rows.front()].fixInWords())
            : tr("Give each of these frames the settings that mend it (Ctrl+J)");
    std::vector<Offer> offers = {{tr("Fix"), fixHint, running("review.fix")},
                                 {tr("Accept"),
                                  tr("It is right as it is, until its art changes (Ctrl+Shift+J)"),
                                  running("review.accept")}};
    if (m_total > 1) {
        offers.push_back(
            {tr("Fix All"), tr("Fix all %1, as one undo step").arg(m_total), running("review.fix-all")});
    }
    return offers;
}

} // namespace hitmask::app
