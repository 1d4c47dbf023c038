format: 1
id: role-binding-dangling
title: "{{ self }} refers to a Role that does not exist"
summary: A RoleBinding refers to a Role that does not exist
class: symptom
severity: info
product: kubernetes
latent: true
match:
  - object: RoleBinding.rbac.authorization.k8s.io
    # A gather takes only the few Roles that operators name, so namespaces that cannot tell are passed over.
    where: >-
      size([self].filter(b, b.roleRef.kind == 'Role' && lookup('Role.rbac.authorization.k8s.io', b.namespace,
      b.roleRef.name) == null).gatheredOnly()) > 0
  - missing: Role.rbac.authorization.k8s.io
    namespace: "{{ self.namespace }}"
    name: "{{ self.roleRef.name }}"
cause: >-
  The binding gives no permissions to {{ self.subjects.map(s, s.name).join(', ') }}, so requests that need Role
  {{ self.roleRef.name }} are forbidden.
workaround:
  text: Create the Role, or delete the RoleBinding if it is no longer needed.
  commands: oc get roles,rolebindings -n {{ self.namespace }}
  untested: true
