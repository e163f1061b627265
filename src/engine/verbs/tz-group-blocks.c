/* Groups of transactions, and of numbers. */

#include "engine/parts/tz-keys.h"
#include "engine/tz-engine.h"

static TzGroup *
get_group (const TzInstruction *self)
{
  return (TzGroup *) self->operands[TZ_A].entity;
}

static void
count_members (TzSimulation *sim, TzGroup *group, gint64 change)
{
  group->entity.content += change;
  sim->n_group_members += change;
  tz_entity_changed (sim, &group->entity);
}

/* Minus zero would hash apart from zero. */
static double
get_member_number (const TzOperand *operand)
{
  return operand->value.number + 0.0;
}

static gboolean
has_number (const TzGroup *group, double number)
{
  return group->numbers != NULL && g_hash_table_contains (group->numbers, &number);
}

static TzMembership *
find_membership (TzSimulation *sim, const TzTransaction *transaction, const TzGroup *group)
{
  const GSList *link = transaction->extras != NULL ? transaction->extras->memberships : NULL;
  gint64 n_links = 0;

  for (; link != NULL && ((TzMembership *) link->data)->group != group; link = link->next)
    n_links++;

  tz_toil_over_links (sim, n_links);
  return link != NULL ? link->data : NULL;
}

static void
end_membership (TzSimulation *sim, TzMembership *membership)
{
  TzExtras *extras = ((TzTransaction *) membership->link.data)->extras;

  extras->memberships = g_slist_remove (extras->memberships, membership);
  g_queue_unlink (&membership->group->members, &membership->link);
  count_members (sim, membership->group, -1);
  g_free (membership);
}

void
tz_groups_forget (TzSimulation *sim, TzTransaction *transaction)
{
  while (transaction->extras->memberships != NULL)
    end_membership (sim, transaction->extras->memberships->data);
}

static TzStep
add_number (TzSimulation *sim, TzGroup *group, double number)
{
  if (group->numbers == NULL)
    group->numbers = g_hash_table_new_full (tz_hash_number, g_double_equal, g_free, NULL);
  tz_toil (sim, TZ_COST_OF_HASHING);
  if (g_hash_table_add (group->numbers, g_memdup2 (&number, sizeof number)))
    count_members (sim, group, 1);

  return TZ_STEP_ON;
}

TzStep
tz_do_join (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzGroup *group = get_group (self);

  if (sim->n_group_members >= TZ_LIMIT_GROUP_MEMBERS)
    return tz_stop (sim, TOO_MANY_MEMBERS, G_STRINGIFY (TZ_LIMIT_GROUP_MEMBERS));
  if (self->operands[TZ_B].is_given)
    return add_number (sim, group, get_member_number (&self->operands[TZ_B]));

  if (find_membership (sim, mover, group) == NULL)
    {
      TzExtras *extras = tz_transaction_ensure_extras (mover);
      TzMembership *membership = g_new (TzMembership, 1);

      *membership = (TzMembership){ { mover }, group };
      extras->memberships = g_slist_prepend (extras->memberships, membership);
      g_queue_push_tail_link (&group->members, &membership->link);
      count_members (sim, group, 1);
    }

  return TZ_STEP_ON;
}

TzStep
tz_do_examine (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  gboolean is_member = self->operands[TZ_B].is_given
                           ? has_number (get_group (self), get_member_number (&self->operands[TZ_B]))
                           : find_membership (sim, mover, get_group (self)) != NULL;

  return is_member ? TZ_STEP_ON : tz_jump (sim, &self->operands[TZ_C]);
}

/* Searching */

static gboolean
is_attribute (const TzOperand *operand)
{
  return operand->is_given || operand->keyword == TZ_KEYWORD_PR;
}

static gboolean
read_attribute (TzSimulation *sim, TzTransaction *member, const TzOperand *attribute, TzValue *value)
{
  const TzValue *parameter = attribute->is_given ? tz_transaction_read (sim, member, attribute->entity)
                                                 : NULL;

  *value = parameter != NULL ? *parameter : TZ_INTEGER (member->priority);
  return parameter != NULL || !attribute->is_given;
}

static gboolean
find_extreme (TzSimulation *sim, const TzInstruction *self, const TzOperand *attribute, double *extreme)
{
  const GList *first = get_group (self)->members.head;

  for (const GList *link = first; link != NULL; link = link->next, sim->fuel--)
    {
      TzValue value;

      if (!read_attribute (sim, link->data, attribute, &value))
        return FALSE;
      if (link == first || tz_compare (self->condition, value.number, *extreme))
        *extreme = value.number;
    }

  return TRUE;
}

/* The first `most` members that pass the test of the operand `index` against the next. NULL after a stop. */
static GPtrArray *
select_members (TzSimulation *sim, const TzInstruction *self, guint index, gint64 most)
{
  const TzOperand *attribute = &self->operands[index];
  gboolean seeks_extreme = self->condition == TZ_KEYWORD_MIN || self->condition == TZ_KEYWORD_MAX;
  double wanted = attribute[1].value.number;
  g_autoptr (GPtrArray) selected = g_ptr_array_new ();

  if (seeks_extreme && !find_extreme (sim, self, attribute, &wanted))
    return NULL;

  for (const GList *link = get_group (self)->members.head; link != NULL && selected->len < most;
       link = link->next, sim->fuel--)
    {
      TzValue value;

      if (!read_attribute (sim, link->data, attribute, &value))
        return NULL;
      if (!is_attribute (attribute)
          || tz_compare (seeks_extreme ? TZ_KEYWORD_E : self->condition, value.number, wanted))
        g_ptr_array_add (selected, link->data);
    }

  return g_steal_pointer (&selected);
}

/* REMOVE and ALTER branch if they found none, or fewer than operand B asks for. */
static TzStep
branch_if_too_few (TzSimulation *sim, TzInstruction *self, gint64 n_found)
{
  return n_found >= MAX (1, tz_operand_get_integer (&self->operands[TZ_B], 1))
             ? TZ_STEP_ON
             : tz_jump (sim, &self->operands[self->n_operands - 1]);
}

TzStep
tz_do_remove (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzOperand *operands = self->operands;
  TzGroup *group = get_group (self);
  double number = get_member_number (&operands[TZ_C]);
  g_autoptr (GPtrArray) members = NULL;

  if (operands[TZ_C].is_given)
    {
      if (!has_number (group, number))
        return branch_if_too_few (sim, self, 0);

      g_hash_table_remove (group->numbers, &number);
      count_members (sim, group, -1);
      return TZ_STEP_ON;
    }

  if (operands[TZ_B].node == NULL && !is_attribute (&operands[TZ_D]))
    {
      TzMembership *own = find_membership (sim, mover, group);

      if (own != NULL)
        end_membership (sim, own);
      return branch_if_too_few (sim, self, own != NULL);
    }

  if ((members = select_members (sim, self, TZ_D, tz_operand_get_integer (&operands[TZ_B], G_MAXINT64)))
      == NULL)
    return TZ_STEP_BREAK;
  for (guint i = 0; i < members->len; i++)
    end_membership (sim, find_membership (sim, members->pdata[i], group));

  return branch_if_too_few (sim, self, members->len);
}

TzStep
tz_do_scan (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;
  g_autoptr (GPtrArray) members = select_members (sim, self, TZ_B, 1);
  TzValue value;

  if (members == NULL)
    return TZ_STEP_BREAK;
  if (members->len == 0)
    return tz_jump (sim, &operands[TZ_F]);
  if (!is_attribute (&operands[TZ_D]) || !operands[TZ_E].is_given)
    return TZ_STEP_ON;

  return read_attribute (sim, members->pdata[0], &operands[TZ_D], &value)
                 && tz_transaction_write (sim, mover, operands[TZ_E].entity, value)
             ? TZ_STEP_ON
             : TZ_STEP_BREAK;
}

TzStep
tz_do_alter (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzOperand *operands = self->operands;
  g_autoptr (GPtrArray) members = select_members (sim, self, TZ_E,
                                                  tz_operand_get_integer (&operands[TZ_B], G_MAXINT64));

  if (members == NULL)
    return TZ_STEP_BREAK;

  for (guint i = 0; i < members->len; i++)
    if (!operands[TZ_C].is_given)
      tz_set_priority (sim, members->pdata[i], operands[TZ_D].integer);
    else if (!tz_transaction_write (sim, members->pdata[i], operands[TZ_C].entity, operands[TZ_D].value))
      return TZ_STEP_BREAK;

  return branch_if_too_few (sim, self, members->len);
}
