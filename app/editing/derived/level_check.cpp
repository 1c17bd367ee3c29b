#include "editing/derived/level_check.hpp"

#include "model/levels/level_warnings.hpp"

namespace hitmask::app {

LevelCheck::LevelCheck(Document& document) : m_document(document) {
    document.addFollower(*this);
}

void LevelCheck::catchUp(Document::Cause cause) {
    m_isOutdated = cause != Document::Cause::Draft;
    const Snapshot& snapshot = m_document.committed();
    std::erase_if(m_problems, [&](const Problem& problem) {
        return cause == Document::Cause::Opening || snapshot.maps.empty() ||
               (problem.map ? snapshot.map(*problem.map) == nullptr
                            : snapshot.sheet(*problem.sheet) == nullptr);
    });
}

void LevelCheck::announce() {
    if (!std::exchange(m_isOutdated, false)) {
        return;
    }
    if (m_document.committed().maps.empty()) {
        m_job.cancel();
        return;
    }
    m_job.start([snapshot = m_document.committed()](
                    const Progress& progress) { return findLevelProblems(snapshot, progress); },
                [this](const Result<std::vector<Problem>>& found) {
                    if (found && std::exchange(m_problems, *found) != *found) {
                        emit changed();
                    }
                });
}

} // namespace hitmask::app
