#pragma once

#include "editing/document/document.hpp"
#include "editing/document/job.hpp"
#include "model/advice/advice.hpp"

namespace hitmask::app {

/// Keeps the list of masks that look wrong, and works it out in the background.
class MaskReview : public QObject, private Document::Follower {
    Q_OBJECT

public:
    explicit MaskReview(Document& document);

    /// It may lag behind the document, but names only frames and layers that are there.
    const std::vector<Advice>& advice() const { return m_advice; }
    bool isBusy() const { return m_job.isBusy(); }

    /// Each of these is one undo step. A fix leaves locked layers alone.
    void fix(const std::vector<Advice>& advice);
    void accept(const std::vector<Advice>& advice);
    bool hasAccepted() const;
    void forgetAccepted();

signals:
    void changed();

private:
    void catchUp(Document::Cause cause) override;
    void announce() override;
    void carryOut(const QString& name, std::vector<Advice> advice, void (*change)(SheetEdit&, const Advice&));

    Document& m_document;
    AdviceFinder m_finder;
    /// The sheets whose frame numbers `m_advice` is in.
    SharedList<Sheet> m_sheets;
    std::vector<Advice> m_advice;
    bool m_isOutdated = false;
    bool m_hasDropped = false;
    Job m_job;
};

} // namespace hitmask::app
