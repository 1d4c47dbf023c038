use mgtriage::model::Severity;
use mgtriage::{KnowledgeBase, Options, Source, analyze};

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kb = KnowledgeBase::load(&[])?;
    let analysis = analyze(&Source::Path("samples/node-lost.tar.gz".into()), &kb, &Options::default())?;

    let cluster = &analysis.clusters[0];
    let causes: Vec<_> = cluster.roots().filter(|root| root.severity > Severity::Info).collect();
    assert_eq!(causes.len(), 1);
    assert_eq!(causes[0].subjects[0].to_string(), "Node worker-1");
    for symptom in cluster.symptoms_of(causes[0]) {
        println!("{}", symptom.title);
    }
    Ok(())
}
