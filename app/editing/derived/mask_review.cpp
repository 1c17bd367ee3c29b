#include "editing/derived/mask_review.hpp"

namespace hitmask::app {

MaskReview::MaskReview(Document& document) : m_document(document) {
    document.addFollower(*this);
}

void MaskReview::catchUp(Document::Cause cause) {
    if (cause == Document::Cause::Draft) {
        return;
    }
    if (cause == Document::Cause::Opening) {
        m_finder = {};
    }
    const Snapshot& snapshot = m_document.committed();
    const auto isGone = [&](const Advice& advice) {
        const Sheet* sheet = snapshot.sheet(advice.sheet);
        return sheet == nullptr || sheet->art != m_sheets.find(advice.sheet)->art ||
               snapshot.project.layer(advice.layer) == nullptr;
    };
    m_hasDropped = std::erase_if(m_advice, isGone) > 0;
    m_sheets = snapshot.sheets;
    m_isOutdated = true;
}

void MaskReview::announce() {
    if (std::exchange(m_isOutdated, false)) {
        using Found = std::pair<AdviceFinder, std::vector<Advice>>;
        m_job.start(
            [finder = m_finder, snapshot = m_document.committed()](const Progress& progress) mutable {
                std::vector<Advice> advice = finder.find(snapshot, progress);
                return Found(std::move(finder), std::move(advice));
            },
            [this](Result<Found> found) {
                std::tie(m_finder, m_advice) = found ? std::move(*found) : Found();
                emit changed();
            });
    }
    if (std::exchange(m_hasDropped, false)) {
        emit changed();
    }
}

void MaskReview::carryOut(const QString& name, std::vector<Advice> advice,
                          void (*change)(SheetEdit&, const Advice&)) {
    std::ranges::stable_sort(advice, {}, &Advice::sheet);
    const Snapshot& snapshot = m_document.committed();
    const QString what = advice.size() == 1
                             ? tr("%1, frame %2")
                                   .arg(snapshot.project.layer(advice[0].layer)->name,
                                        snapshot.sheet(advice[0].sheet)->art->frameName(advice[0].frame))
                             : tr("%1 masks").arg(advice.size());
    m_document.edit(name + ": " + what, [&](Project& project) {
        for (auto next = advice.begin(); next != advice.end();) {
            SheetEdit edit(*m_document.committed().sheet(next->sheet));
            for (; next != advice.end() && next->sheet == edit.sheet().id; ++next) {
                change(edit, *next);
            }
            replaceSheet(project, std::move(edit).finish());
        }
    });
}

void MaskReview::fix(const std::vector<Advice>& advice) {
    std::vector<Advice> unlocked;
    std::ranges::copy_if(advice, std::back_inserter(unlocked), [this](const Advice& each) {
        return !m_document.committed().project.layer(each.layer)->isLocked;
    });
    carryOut(tr("Fix"), unlocked, applyFix);
}

void MaskReview::accept(const std::vector<Advice>& advice) {
    carryOut(tr("Accept"), advice, acceptFaults);
}

bool MaskReview::hasAccepted() const {
    return std::ranges::any_of(m_document.committed().project.sheets,
                               [](const SheetEntry& sheet) { return !sheet.acceptedFaults.empty(); });
}

void MaskReview::forgetAccepted() {
    m_document.edit(tr("Review Accepted Masks Again"), [](Project& project) {
        project.sheets.changeEach([](SheetEntry& sheet) { sheet.acceptedFaults.clear(); });
    });
}

} // namespace hitmask::app
