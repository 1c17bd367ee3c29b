#pragma once

#include "editing/document/document.hpp"
#include "editing/document/job.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

/// Looks in the background for the levels' problems that are slow to find.
class LevelCheck : public QObject, private Document::Follower {
    Q_OBJECT

public:
    explicit LevelCheck(Document& document);

    /// They may lag behind the document, but name only maps and sheets that are there.
    const std::vector<Problem>& problems() const { return m_problems; }
    bool isBusy() const { return m_job.isBusy(); }

signals:
    void changed();

private:
    void catchUp(Document::Cause cause) override;
    void announce() override;

    const Document& m_document;
    std::vector<Problem> m_problems;
    bool m_isOutdated = false;
    Job m_job;
};

} // namespace hitmask::app
